#include "app/desktop/shell/file_opener.h"

#include "app/desktop/records/replay_page.h"
#include "common/storage/results.h"
#include "common/storage/sqlite_names.h"
#include "common/ui/play/transcript_provider.h"
#include "common/ui/widgets/dialogs.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace quartet {
namespace {

constexpr qsizetype sampleSize = 1 << 16;

/// Empty for a folder, and for a pipe, which can be read only once.
QByteArray startOf(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(sampleSize) : "";
}

std::optional<TranscriptProvider::Recording> logIn(const QString& path, const GameModules& games) {
    for (const auto& game : games) {
        const auto* provider = game->part<TranscriptProvider>();
        if (auto log = provider != nullptr ? provider->readLog(path) : std::nullopt) {
            return log;
        }
    }
    return std::nullopt;
}

} // namespace

FileOpener::FileOpener(const AppServices& services, QWidget& window)
    : services_(services), window_(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

QList<const FileHandler*> FileOpener::handlers() const {
    QList<const FileHandler*> all;
    for (const auto& game : services_.games) {
        all << game->part<FileHandler>();
    }
    all.removeAll(nullptr);
    return all;
}

const FileHandler& FileOpener::handlerFor(const QString& name, const QByteArray& start) const {
    for (const FileHandler* handler : handlers()) {
        if (QDir::match(handler->filePatterns(), name) || handler->accepts(start)) {
            return *handler;
        }
    }
    throw InvalidData(tr("no game can open it").toStdString());
}

void FileOpener::askForFile() {
    auto* dialog = new QFileDialog(&window_, tr("Open"));
    QStringList patterns{QString("*.") + replaySuffix, "*.json"};
    for (const FileHandler* handler : handlers()) {
        patterns << handler->filePatterns();
    }
    dialog->setNameFilters(
        {tr("Replays and levels (%1)").arg(patterns.join(' ')), tr("All files (*)")});
    askForPaths(dialog, [this](const QStringList& paths) { open(paths); });
}

void FileOpener::open(const QStringList& paths) {
    const auto attemptFile = [this](const QString& path, const std::function<void()>& work) {
        attempt(&window_, tr("The file cannot be opened"), QDir::toNativeSeparators(path), work);
    };
    QHash<const FileHandler*, QStringList> levels;
    for (const QString& path : paths) {
        attemptFile(path, [&] {
            if (belongsToSqlite(QFileInfo(path), services_.store.folder().databaseFile())) {
                throw InvalidData(
                    tr("it is a database, not a replay or a level file").toStdString());
            }
            if (const auto log = logIn(path, services_.games)) {
                watch(log->replay, log->transcript);
            } else if (looksLikeReplay(path)) {
                watch(readReplayFile(path, services_.store.schema().upgradeReplay));
            } else {
                levels[&handlerFor(QFileInfo(path).fileName(), startOf(path))] << path;
            }
        });
    }
    for (const FileHandler* handler : handlers()) {
        const QStringList own = levels.value(handler);
        if (!own.isEmpty() && !handler->importAll(own, window_, services_)) {
            for (const QString& path : own) {
                attemptFile(path, [&] { handler->openPath(path, services_); });
            }
        }
    }
}

void FileOpener::watch(const Replay& replay, const QByteArray& transcript) {
    const GameModule& game = services_.game(replay.setup.category.game);
    if (!verify(game.rules(), replay)) {
        throw InvalidData(tr("its moves do not lead to the recorded result").toStdString());
    }
    auto page = std::make_unique<ReplayPage>(game, replay, services_, transcript);
    ReplayController& controller = page->controller();
    connect(page.get(), &ReplayPage::openRequested, this, &FileOpener::askForFile);
    services_.launcher->showPage(game, std::move(page));
    controller.play();
}

void FileOpener::watchResult(qint64 id) {
    const std::optional<Replay> replay = Results(services_.store).replayOf(id);
    if (!replay) {
        throw InvalidData(tr("its game has been deleted").toStdString());
    }
    const auto* provider = services_.game(replay->setup.category.game).part<TranscriptProvider>();
    watch(*replay,
          provider != nullptr ? provider->transcriptOf(services_.store, id) : QByteArray());
}

void FileOpener::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
        take(data->urls(), data->text());
    }
}

void FileOpener::take(const QList<QUrl>& urls, const QString& text) {
    if (std::ranges::none_of(urls, &QUrl::isLocalFile)) {
        attempt(&window_, tr("The text cannot be opened"), {},
                [&] { handlerFor({}, text.left(sampleSize).toUtf8()).openText(text, services_); });
    }
    QStringList paths;
    for (const QUrl& url : urls) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    open(paths);
}

bool FileOpener::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    const QMimeData& data = *drop.mimeData();
    // Never a move, after which the file manager would delete the original.
    drop.setDropAction(Qt::CopyAction);
    drop.setAccepted(data.hasUrls() || data.hasText());
    if (event->type() == QEvent::Drop) {
        // Queued, so that the program that it came from is not kept waiting.
        QMetaObject::invokeMethod(
            this, [this, urls = data.urls(), text = data.text()] { take(urls, text); },
            Qt::QueuedConnection);
    }
    return true;
}

} // namespace quartet
