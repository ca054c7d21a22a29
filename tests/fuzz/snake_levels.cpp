#include "common/core/session.h"
#include "games/snake/ai/level_player.h"
#include "games/snake/levels/level_collection.h"
#include "games/snake/rules/rules.h"
#include "tests/fuzz/fuzzing.h"

using namespace quartet;
using namespace quartet::fuzzing;
using namespace quartet::snake;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Longer games would leave time for few inputs.
    constexpr int mostStepsPlayed = 60;
    const auto collection =
        unlessRefused([&] { return LevelCollection::read(bytesOf(data, size)); });
    for (const LevelEntry& entry : collection ? collection->entries : QList<LevelEntry>()) {
        require(entry.isPlayable() || entry.problem.startsWith("line "),
                "a problem names its line");
        if (entry.isPlayable()) {
            Session session(rules(), setupOf({}, entry, Difficulty::Easy));
            session.seat(0, std::make_shared<LevelPlayer>(LevelPlayer::reactionTime, size));
            while (session.steps() < mostStepsPlayed && session.step()) {
            }
            require(verify(rules(), session.replay()), "a level replays as it was played");
        }
    }
    return 0;
}
