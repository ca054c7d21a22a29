#include "app/desktop/shell/file_opener.h"

#include "app/desktop/records/replay_page.h"
#include "common/storage/replay_format.h"
#include "common/ui/widgets/dialogs.h"
#include "games/catalogue.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace quartet {

FileOpener::FileOpener(const Context& context, QWidget& window)
    : context_(context), window_(window) {
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

const GameModule& FileOpener::gameWithFiles() const {
    return **std::ranges::find_if(context_.games,
                                  [](const auto& game) { return !game->filePatterns().isEmpty(); });
}

void FileOpener::askForFile() {
    auto* dialog = new QFileDialog(&window_, tr("Open"));
    const QString patterns =
        QString("*.%1 %2").arg(replaySuffix, gameWithFiles().filePatterns().join(' '));
    dialog->setNameFilters({tr("Replays and levels (%1)").arg(patterns), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    askForPath(dialog, [this](const QString& path) { open(path); });
}

void FileOpener::open(const QString& path) {
    attempt(&window_, tr("The file cannot be opened"), QDir::toNativeSeparators(path), [&] {
        looksLikeReplay(path) ? watch(readReplayFile(path))
                              : gameWithFiles().openPath(path, context_.services());
    });
}

void FileOpener::watch(const Replay& record) {
    if (!verify(record)) {
        throw InvalidData(tr("its moves do not lead to the recorded result").toStdString());
    }
    const GameModule& game = context_.game(record.setup.category.game);
    auto page = std::make_unique<ReplayPage>(game, record, context_.services());
    ReplayController& controller = page->controller();
    connect(page.get(), &ReplayPage::openRequested, this, &FileOpener::askForFile);
    context_.launcher->showPage(game, std::move(page));
    controller.play();
}

void FileOpener::paste() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
        take(data->urls(), data->text());
    }
}

void FileOpener::take(const QList<QUrl>& urls, const QString& text) {
    if (std::ranges::none_of(urls, &QUrl::isLocalFile)) {
        attempt(&window_, tr("The text cannot be opened"), {},
                [&] { gameWithFiles().openText(text, context_.services()); });
    }
    for (const QUrl& url : urls) {
        if (url.isLocalFile()) {
            open(url.toLocalFile());
        }
    }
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
