// Saves games into the folder that it is given until it is killed. After each one is safely
// stored it prints a line.
#include "common/store/store.h"
#include "games/catalogue.h"
#include "tests/support/random_play.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace quartet;
    const QCoreApplication application(argc, argv);
    Store store({QCoreApplication::arguments().at(1)});
    const GameRules snake = rulesOf("snake");
    for (std::uint64_t seed = 0; !store.problem(); ++seed) {
        store.endGame(snake, testing::playRandomly("snake", seed, 100'000));
        if (!store.problem()) {
            QTextStream(stdout) << "stored\n";
        }
        for (const int steps : {2, 4, 6}) {
            store.saveGame(snake, testing::playRandomly("snake", seed, steps));
        }
    }
    return 1;
}
