#include "games/sokoban/levels/level_summary.h"

#include "games/sokoban/formats/machine_marks.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>

namespace quartet::sokoban {
namespace {

/// To be raised whenever the fields change, or the readers come to make more of a file.
constexpr qint32 indexVersion = 1;

/// One list of the fields serves for both reading and writing.
template <typename Summary, typename Transfer>
void forEachField(Summary& level, Transfer transfer) {
    std::apply([&](auto&... field) { (transfer(field), ...); },
               std::tie(level.title, level.author, level.notes, level.rows, level.size.width,
                        level.size.height, level.boxes, level.isPlayable, level.hasProblem,
                        level.hasMoves, level.solutionMoves, level.isSolutionHelped));
}

/// An index is read with no further checks, so it ends in this.
QByteArray digestOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md4);
}

LevelSummary summaryOf(const Entry& level, const QString& collectionAuthor) {
    LevelSummary summary{.title = level.title,
                         .author = level.author.isEmpty() ? collectionAuthor : level.author,
                         .notes = level.notes,
                         .rows = QByteArray::fromStdString(level.rows),
                         .keys = level.isPlayable() ? BoardKeys::of(level.board()) : BoardKeys(),
                         .size = level.size,
                         .boxes = level.boxes,
                         .isPlayable = level.isPlayable(),
                         .hasProblem = !level.problem.isEmpty(),
                         .hasMoves = level.hasMoves()};
    QList<Solution> solutions = level.solutions;
    // What the optimiser has made of a solution is nobody's progress.
    solutions.removeIf([](const Solution& solution) {
        return tellsOfOptimiser(solution.title, solution.notes) &&
               !tellsOfHelp(solution.title, solution.notes);
    });
    const auto best = std::ranges::min_element(solutions, {}, [](const Solution& solution) {
        return std::pair(tellsOfHelp(solution.title, solution.notes), solution.moves.size());
    });
    if (best != solutions.end()) {
        summary.solutionMoves = static_cast<int>(best->moves.size());
        summary.isSolutionHelped = tellsOfHelp(best->title, best->notes);
    }
    return summary;
}

} // namespace

QList<LevelSummary> summariesOf(const Collection& collection) {
    QList<LevelSummary> summaries;
    summaries.reserve(collection.levels.size());
    for (const Entry& level : collection.levels) {
        summaries << summaryOf(level, collection.author);
    }
    return summaries;
}

std::optional<QList<LevelSummary>> readIndex(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const QByteArray digest = bytes.right(digestOf({}).size());
    bytes.chop(digest.size());
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_0);
    qint32 version = 0;
    stream >> version;
    if (version != indexVersion || digest != digestOf(bytes)) {
        return std::nullopt;
    }
    QList<LevelSummary> levels;
    while (!stream.atEnd() && stream.status() == QDataStream::Ok) {
        LevelSummary& level = levels.emplace_back();
        forEachField(level, [&](auto& field) { stream >> field; });
        for (std::uint64_t& sum : level.keys.sums) {
            quint64 stored = 0;
            stream >> stored;
            sum = stored;
        }
    }
    return stream.status() == QDataStream::Ok ? std::optional(levels) : std::nullopt;
}

void writeIndex(const QString& path, const QList<LevelSummary>& levels) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    stream << indexVersion;
    for (const LevelSummary& level : levels) {
        forEachField(level, [&](const auto& field) { stream << field; });
        for (const quint64 sum : level.keys.sums) {
            stream << sum;
        }
    }
    if (QFile file(path); file.open(QIODevice::WriteOnly)) {
        file.write(bytes + digestOf(bytes));
    }
}

} // namespace quartet::sokoban
