#include "app/cli/record_commands.h"

#include "common/store/replay_format.h"
#include "common/store/store.h"
#include "games/catalogue.h"

#include <QFile>
#include <QSaveFile>

namespace quartet::cli {
namespace {

constexpr qint64 largestReplayMebibytes = 64;

[[noreturn]] void reject(const QString& path, const QString& cause) {
    throw InvalidData((path + ": " + cause).toStdString());
}

/// Reading needs no write access, so only other problems stop a command.
void checkReadable(Store& store) {
    const auto problem = store.problem();
    if (problem && problem->kind != StoreProblem::Kind::Unwritable) {
        reject(store.folder().databaseFile(), problem->kind == StoreProblem::Kind::NewerVersion
                                                  ? "written by a newer version of Quartet"
                                                  : problem->cause);
    }
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InvalidData(file.errorString().toStdString());
    }
    constexpr qint64 limit = largestReplayMebibytes * 1024 * 1024;
    QByteArray bytes = file.read(limit + 1);
    if (bytes.size() > limit) {
        throw InvalidData("larger than the limit of " + std::to_string(largestReplayMebibytes) +
                          " MiB");
    }
    return bytes;
}

void printSummary(const Record& record, std::string_view result, OutputFormat format) {
    printRows({"game", "result", "score"},
              {{QString::fromStdString(record.setup.category.game), QString::fromUtf8(result),
                record.standing.score}},
              format);
}

} // namespace

ExitStatus listScores(const DataFolder& folder, const std::optional<std::string>& game,
                      OutputFormat format) {
    Store store(folder);
    QList<QVariantList> rows;
    for (const Score& score : store.allScores(game)) {
        const Category& category = score.category;
        rows.append({score.id, QString::fromStdString(category.game),
                     QString::fromStdString(category.mode),
                     QString::fromUtf8(difficultyId(category.difficulty)),
                     QString::fromStdString(category.board), "Guest", score.standing.score});
    }
    checkReadable(store);
    printRows({"id", "game", "mode", "difficulty", "board", "profile", "score"}, rows, format);
    return ExitStatus::Done;
}

ExitStatus exportReplay(const DataFolder& folder, qint64 scoreId, const QString& path,
                        OutputFormat format) {
    Store store(folder);
    const std::optional<Record> record = store.replayOf(scoreId);
    checkReadable(store);
    if (!record) {
        throw InvalidData("no score has the id " + std::to_string(scoreId));
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(writeReplay(*record)) < 0 ||
        !file.commit()) {
        reject(path, file.errorString());
    }
    printSummary(*record, outcomeId(record->standing.outcome), format);
    return ExitStatus::Done;
}

ExitStatus verifyReplay(const QString& path, OutputFormat format, const CommandLine& commandLine) {
    try {
        const Record record = readReplay(readFile(path));
        if (!verify(record)) {
            printSummary(record, "mismatch", format);
            commandLine.complain(path + ": the inputs do not lead to the recorded result");
            return ExitStatus::AnswerIsNo;
        }
        printSummary(record, outcomeId(record.standing.outcome), format);
        return ExitStatus::Done;
    } catch (const InvalidData& error) {
        reject(path, error.what());
    }
}

} // namespace quartet::cli
