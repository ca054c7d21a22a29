#include "games/sokoban/levels/solution_book.h"

#include "games/sokoban/formats/machine_marks.h"
#include "games/sokoban/levels/solutions.h"
#include "games/sokoban/rules/rules.h"

namespace quartet::sokoban {
namespace {

using Origin = KeptLine::Origin;

/// In the order of Origin. The last marks a line of a file that the player has deleted.
constexpr std::array<QStringView, 5> originWords{u"own", u"machine", u"helped", u"file",
                                                 u"deleted"};

QString wordFor(Origin origin) {
    return originWords.at(static_cast<std::size_t>(origin)).toString();
}

/// Saying that a file is one's own does not make the machine's solutions in it so.
Origin claimedOriginOf(const Snapshot& block) {
    if (tellsOfHelp(block.title, block.notes)) {
        return Origin::Helped;
    }
    return tellsOfOptimiser(block.title, block.notes) ? Origin::Machine : Origin::Own;
}

/// The columns of a row after its id. Only a solution has pushes.
QVariantList columnsOf(qint64 profile, const std::string& key, const Snapshot& block,
                       const QString& origin, std::optional<int> pushes) {
    return {profile,
            sqlText(key),
            block.title,
            block.moves,
            block.notes,
            origin,
            pushes ? QVariant(*pushes) : QVariant()};
}

void insert(Database& database, const QVariantList& columns) {
    database.run("INSERT INTO sokoban_solutions "
                 "VALUES (NULL, ?, ?, IFNULL(?, ''), IFNULL(?, ''), IFNULL(?, ''), ?, ?)",
                 columns);
}

/// What the player has already named or deleted is not added again.
void insertClaimed(Database& database, const QList<QVariantList>& rows) {
    const QString sameMoves = " WHERE (profile, board, moves) = (?, ?, ?)";
    QList<QVariantList> fresh;
    for (const QVariantList& row : rows) {
        const QVariantList key{row[0], row[1], row[3]};
        if (!database.value("SELECT 1 FROM sokoban_solutions" + sameMoves, key).isValid()) {
            fresh << row;
        } else {
            database.run("UPDATE sokoban_solutions SET origin = ?" + sameMoves +
                             " AND origin IN ('file', 'machine')",
                         QVariantList{row[5]} + key);
        }
    }
    for (const QVariantList& row : std::as_const(fresh)) {
        insert(database, row);
    }
}

/// The line that `other` is one more copy of: by moves and name or, failing that, by moves alone.
KeptLine* sameAs(QList<KeptLine>& lines, const KeptLine& other) {
    const auto best = std::ranges::min_element(lines, {}, [&](const KeptLine& line) {
        return std::pair(line.moves != other.moves, line.name != other.name);
    });
    return best != lines.end() && best->moves == other.moves ? &*best : nullptr;
}

} // namespace

struct SolutionBook::Row {
    qint64 id = 0;
    std::string board;
    Snapshot block;
    /// Empty for a deleted line.
    std::optional<Origin> origin;
    std::optional<int> pushes;
};

QList<SolutionBook::Solved> SolutionBook::allSolved(Store& store) {
    return store.read([&](Database& database) {
        return database.select(
            "SELECT board, LENGTH(moves), origin = 'helped' FROM sokoban_solutions "
            "WHERE profile = ? AND pushes NOT NULL AND origin IN ('own', 'helped')",
            {store.profile()}, [](const QSqlQuery& row) {
                return Solved{Board::sumOf(row.value(0).toString().toStdString()),
                              row.value(1).toInt(), row.value(2).toBool()};
            });
    });
}

void SolutionBook::claim(Store& store, const Collection& collection) {
    QList<QVariantList> rows;
    for (const Entry& level : collection.levels) {
        for (qsizetype index = 0; const Snapshot& block : level.blocksToWrite()) {
            rows << columnsOf(store.profile(), level.key, block, wordFor(claimedOriginOf(block)),
                              index < level.solutions.size()
                                  ? std::optional(level.solutions[index].pushes)
                                  : std::nullopt);
            ++index;
        }
    }
    store.write({[rows](Database& database) { insertClaimed(database, rows); }});
}

SolutionBook::SolutionBook(Store& store, Board board, const std::optional<Category>& category)
    : store_(store), board_(std::move(board)), keys_(BoardKeys::of(board_)) {
    for (const std::string& key : keys_.all()) {
        for (const Difficulty difficulty : allDifficulties) {
            categories_.append({rules().id, classicMode, difficulty, key});
        }
    }
    if (category) {
        categories_ << *category;
    }
}

QList<SolutionBook::Row> SolutionBook::rows() const {
    QVariantList values{store_.profile()};
    for (const std::string& key : keys_.all()) {
        values << sqlText(key);
    }
    const auto rowOf = [](const QSqlQuery& row) {
        const auto word =
            std::ranges::find(originWords, row.value("origin").toString()) - originWords.begin();
        const QVariant pushes = row.value("pushes");
        return Row{row.value("id").toLongLong(),
                   textOf(row, "board"),
                   {row.value("name").toString(), row.value("moves").toString(),
                    row.value("notes").toString()},
                   word < std::ssize(originWords) - 1 ? std::optional(static_cast<Origin>(word))
                                                      : std::nullopt,
                   pushes.isNull() ? std::nullopt : std::optional(pushes.toInt())};
    };
    return store_.read([&](Database& database) {
        return database.select("SELECT * FROM sokoban_solutions WHERE profile = ? AND "
                               "board IN (?, ?, ?, ?, ?, ?, ?, ?) ORDER BY id",
                               values, rowOf);
    });
}

std::optional<KeptLine> SolutionBook::adopt(Snapshot block, std::string_view key,
                                            Origin origin) const {
    block.moves =
        reoriented(block.moves, keys_.orientationOf(key).value_or(Orientation()).inverse());
    try {
        return KeptLine::from(board_, block, origin);
    } catch (const InvalidData&) {
        return std::nullopt;
    }
}

/// A row names, or deletes, the file's line that has its moves.
void SolutionBook::merge(const Row& row, QList<KeptLine>& lines) const {
    std::optional<KeptLine> line = adopt(row.block, row.board, row.origin.value_or(Origin::File));
    if (!line) {
        return;
    }
    KeptLine* same = sameAs(lines, *line);
    if (!row.origin) {
        lines.removeIf([&moves = line->moves](const KeptLine& other) {
            return other.moves == moves && other.rows.isEmpty();
        });
    } else if (same != nullptr && row.origin == Origin::Machine && line->name.isEmpty()) {
        same->rows << row.id; // It has only found again what a file has.
    } else if (same != nullptr && (same->rows.isEmpty() || same->name == line->name)) {
        same->name = line->name;
        same->origin = std::min(same->origin, line->origin);
        same->rows << row.id;
    } else {
        lines.emplace_back(std::move(*line)).rows << row.id;
    }
}

QList<KeptLine> SolutionBook::list(const QList<KeptLine>& inFiles) const {
    QList<KeptLine> lines;
    for (const KeptLine& line : inFiles) {
        if (const KeptLine* same = sameAs(lines, line);
            same == nullptr || same->name != line.name) {
            lines << line;
        }
    }
    for (const Row& row : rows()) {
        merge(row, lines);
    }
    for (const Score& score : scores()) {
        const QString moves = lettersOf(pathOf(store_, score.id));
        const Origin origin = score.result.assisted ? Origin::Helped : Origin::Own;
        if (const auto line = adopt({.moves = moves}, score.category.board, origin);
            line && line->solves) {
            KeptLine* same = sameAs(lines, *line);
            KeptLine& kept = same != nullptr ? *same : lines.emplace_back(*line);
            kept.origin = std::min(kept.origin, origin);
            kept.playedAt = kept.scores.isEmpty() ? score.finishedAt : kept.playedAt;
            kept.scores << score.id;
        }
    }
    return lines;
}

OwnBests SolutionBook::bests() const {
    OwnBests bests;
    for (const Row& row : rows()) {
        if (row.pushes && row.origin == Origin::Own) {
            bests.add(static_cast<int>(row.block.moves.size()), *row.pushes);
        }
    }
    for (const Score& score : scores()) {
        if (!score.result.assisted && score.result.outcome == Outcome::Won) {
            bests.add(score.result.score, score.result.effort);
        }
    }
    return bests;
}

void SolutionBook::add(const KeptLine& line) const {
    store_.write(
        {[columns = columnsOf(store_.profile(), keys_.key(), {line.name, line.moves, line.notes},
                              wordFor(line.origin),
                              line.solves ? std::optional(line.metrics.pushes) : std::nullopt)](
             Database& database) { insert(database, columns); }});
}

void SolutionBook::rename(KeptLine line, const QString& name) const {
    line.name = name;
    if (line.rows.isEmpty()) {
        add(line);
        return;
    }
    store_.write({[line](Database& database) {
        database.run(QString("UPDATE sokoban_solutions SET name = ? WHERE id IN (%1)")
                         .arg(sqlList(line.rows)),
                     {line.name});
    }});
}

void SolutionBook::remove(const KeptLine& line) const {
    Results(store_).remove(line.scores);
    store_.write(
        {[line, mark = columnsOf(store_.profile(), keys_.key(), {.moves = line.moves},
                                 originWords.back().toString(), std::nullopt)](Database& database) {
            database.run(
                QString("DELETE FROM sokoban_solutions WHERE id IN (%1)").arg(sqlList(line.rows)));
            if (line.isInFile) {
                insert(database, mark);
            }
        }});
}

} // namespace quartet::sokoban
