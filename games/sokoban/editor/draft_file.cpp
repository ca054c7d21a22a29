#include "games/sokoban/editor/draft_file.h"

#include "games/sokoban/editor/board_text.h"
#include "games/sokoban/formats/faults.h"
#include "games/sokoban/formats/level_builder.h"
#include "games/sokoban/formats/source.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace quartet::sokoban::editor {
namespace {

constexpr int formatVersion = 1;

QDir draftsIn(const DataFolder& folder) {
    return {folder.path + "/drafts"};
}

QJsonArray movesOf(const Entry& level) {
    QJsonArray json;
    for (const Snapshot& block : level.blocksToWrite()) {
        json << QJsonObject{{"title", block.title}, {"moves", block.moves}, {"notes", block.notes}};
    }
    return json;
}

Entry withSolutions(Entry level, const QJsonArray& json) {
    ReadQuota quota;
    SolutionChecker checker(level, quota);
    for (const QJsonValue solution : json) {
        checker.offer(solution["title"].toString(), solution["moves"].toString(), 0,
                      solution["notes"].toString());
    }
    return level;
}

QJsonObject jsonOf(const Work& work) {
    const Entry& opened = work.opened;
    QJsonObject json{
        {"version", formatVersion},    {"draft", QJsonArray::fromStringList(work.draft.rows())},
        {"title", opened.title},       {"author", opened.author},
        {"notes", opened.notes},       {"board", QString::fromStdString(opened.rows)},
        {"solutions", movesOf(opened)}};
    if (work.origin) {
        json["collection"] = work.origin->collectionId;
        json["index"] = work.origin->index;
    }
    if (!work.found.isEmpty()) {
        Entry drawn = entryOf(work.draft);
        drawn.solutions = work.found;
        json["found"] = movesOf(drawn);
    }
    return json;
}

/// Throws InvalidData.
Work workFrom(const QJsonObject& json) {
    if (json["version"] != formatVersion) {
        refuse("it is damaged, or from a later version");
    }
    Work work{Draft::fromRows(json["draft"].toVariant().toStringList()),
              withSolutions(entryForRows(json["board"].toString().toStdString()),
                            json["solutions"].toArray()),
              std::nullopt};
    work.opened.title = json["title"].toString();
    work.opened.author = json["author"].toString();
    work.opened.notes = json["notes"].toString();
    if (json.contains("collection")) {
        work.origin = Origin{json["collection"].toString(), json["index"].toInt()};
    }
    work.found = withSolutions(entryOf(work.draft), json["found"].toArray()).solutions;
    return work;
}

} // namespace

DraftFile::DraftFile(const DataFolder& folder, const QString& name)
    : path_(draftsIn(folder).filePath(name)), lock_(path_ + ".lock") {
    // Qt never breaks a lock whose holder is alive, however old. Going by age too frees one whose
    // process id has been taken again, as it is at every start in a sandbox.
    lock_.setStaleLockTime(std::chrono::seconds(1));
}

QString DraftFile::freshName() {
    return QUuid::createUuid().toString(QUuid::Id128) + ".json";
}

QList<LeftDraft> DraftFile::claimLeftIn(const DataFolder& folder) {
    QList<LeftDraft> drafts;
    for (const QFileInfo& info :
         draftsIn(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const auto claimed = std::make_shared<DraftFile>(folder, info.fileName());
        QFile file(info.filePath());
        if (claimed->isHeldByAnother() || !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        try {
            drafts.append({claimed, workFrom(QJsonDocument::fromJson(file.readAll()).object()),
                           info.lastModified()});
        } catch (const InvalidData& error) {
            qWarning("The draft %s is left alone: %s", qUtf8Printable(info.filePath()),
                     error.what());
        }
    }
    return drafts;
}

bool DraftFile::hold() {
    return lock_.isLocked() || (QDir().mkpath(QFileInfo(path_).path()) && lock_.tryLock());
}

/// On a full disk nobody can take a lock, and a draft is then better offered than hidden.
bool DraftFile::isHeldByAnother() {
    return !hold() && lock_.error() == QLockFile::LockFailedError;
}

bool DraftFile::write(const Work& work) {
    if (!hold()) {
        return false;
    }
    try {
        saveFile(path_, QJsonDocument(jsonOf(work)).toJson());
        return true;
    } catch (const InvalidData&) {
        return false;
    }
}

void DraftFile::remove() {
    if (QFile::exists(path_) && !isHeldByAnother()) {
        QFile::remove(path_);
    }
    lock_.unlock();
}

} // namespace quartet::sokoban::editor
