// endless_writer FOLDER FIRST: stores numbered games until it is killed, and prints each number
// once its game is reported as saved.
#include "tests/common/storage/numbered_games.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace quartet;
    const QCoreApplication application(argc, argv);
    Store store({QCoreApplication::arguments().at(1)}, suiteSchema());
    const int first = QCoreApplication::arguments().at(2).toInt();
    // Made beforehand, so that nearly all the time goes on storing.
    const testing::NumberedGames games;
    for (int number = first; !store.problem(); ++number) {
        games.store(store, number);
        if (store.flush()) {
            QTextStream(stdout) << number << '\n';
        }
    }
    return 1;
}
