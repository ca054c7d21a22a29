#include "common/storage/replay_format.h"
#include "games/catalogue.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet;
using namespace quartet::fuzzing;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Longer games would leave time for few inputs.
    constexpr int mostStepsPlayed = 20'000;
    if (const auto record = unlessRefused([&] { return readReplay(bytesOf(data, size)); })) {
        require(readReplay(writeReplay(*record)) == *record,
                "a written replay reads back the same");
        if (record->inputs.steps() <= mostStepsPlayed) {
            unlessRefused([&] { return verify(*record); });
        }
    }
    return 0;
}
