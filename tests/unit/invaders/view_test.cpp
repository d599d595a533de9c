#include "games/invaders/view/view.h"

#include "tests/unit/support/best_score.h"

using namespace invaders;

TEST_CASE("the best score shows") { check_shows_best_score(spec); }
