// The screens on which a party is put together.
#pragma once

#include "cabinet/party/party.h"
#include "cabinet/stage.h"

// Starts from these names, of which there may be none. Nothing if the host gave up.
Optional<Party> set_up_party(Stage& stage, Span<const PlayerName> names);
