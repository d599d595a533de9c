#include "cabinet/game_result.h"

#include "cabinet/describe.h"
#include "cabinet/records/records.h"
#include "cabinet/screens/score_card.h"

GameResult::GameResult(const GameSpec& game, const Choices& choices, StringView player)
    : edition_(Edition::of(game, choices)), player_(player), ranked_(is_ranked(game, choices)) {}

Bytes GameResult::enter(const PlayScreen& play) {
    const Optional<Bytes> finished = play.finish_recording();
    const Bytes recording = finished.value_or({});
    score_ = play.game().score();
    result_ = describe_result(play.game());
    ranked_ = ranked_ && !play.used_autopilot();
    remark_ = finished && recording.empty() ? "too long to keep as a replay" : "";
    if (play.used_autopilot()) remark_ = "flown by the autopilot";
    if (!ranked_ || !records::scores(edition_).place_for(score_, entry_)) return recording;

    const ErrorOr<ScoreEntry> entry = records::enter_score(edition_, score_, entry_);
    if (!entry) {
        warning_ = entry.error().message();
        return recording;
    }
    entry_ = *entry;
    unsaved_ = true;
    if (!recording.empty() && !records::offer_replay(edition_, *entry, recording)) remark_ = "no room for its replay";
    return recording;
}

void GameResult::save(Stage& stage, CabinetScreen* background, bool anyway) {
    if (unsaved_ || anyway) warning_ = stage.save(background).message();
    unsaved_ = false;
}

bool GameResult::sign(Stage& stage) {
    const Optional<size_t> place = rank();
    if (!place) return true;
    const auto status = notice();
    InitialsCard card(edition_, *place, player_, status);
    if (!stage.run(card)) return false;
    if (const Optional<Initials> initials = card.confirmed()) {
        sign_as(*initials);
        save(stage, &card);
    }
    return true;
}

void GameResult::sign_as(Initials initials) {
    if (!rank()) return;
    entry_ = records::sign(edition_, *entry_, initials);
    unsaved_ = true;
}

Optional<size_t> GameResult::rank() const {
    return entry_ ? records::scores(edition_).place_of(*entry_) : Optional<size_t>{};
}

FixedString<100> GameResult::headline() const {
    return format(ranked_ ? "Game over: {}" : "Game over: {} (unranked)", result_);
}

FixedString<100> GameResult::notice() const {
    if (!warning_.empty() || remark_.empty()) return warning_;
    return format("This game: {}", remark_);
}

FixedString<300> GameResult::line() const {
    FixedString<300> text = format("{}: {}", edition_.game().name, result_).view();
    if (const auto place = rank()) text.append(format(", rank {} as {}", *place + 1, entry_->initials.text()));
    if (!remark_.empty()) text.append(format(", {}", remark_));
    if (!warning_.empty()) text.append(format(", {}", warning_));
    if (!player_.empty()) text.append(format(" ({})", player_));
    return text;
}
