#include "common/core/session.h"
#include "common/storage/replay_format.h"
#include "games/catalogue.h"
#include "games/version1/replay_upgrade.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet;
using namespace quartet::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Longer games would leave time for few inputs.
    constexpr int mostStepsPlayed = 20'000;
    if (const auto replay = unlessRefused(
            [&] { return readReplay(bytesOf(data, size), version1::upgradeReplay); })) {
        require(readReplay(writeReplay(*replay), version1::upgradeReplay) == *replay,
                "a written replay reads back the same");
        if (replay->steps() <= mostStepsPlayed) {
            unlessRefused([&] { return verify(rulesOf(replay->setup.category.game), *replay); });
        }
    }
    return 0;
}
