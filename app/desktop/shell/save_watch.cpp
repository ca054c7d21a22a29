#include "app/desktop/shell/save_watch.h"

#include "app/desktop/shell/notice_banner.h"

#include <QEvent>
#include <QSettings>
#include <QTemporaryFile>

namespace quartet {
namespace {

constexpr std::chrono::seconds retryInterval(2);
constexpr qsizetype ampleRoom = 1 << 15;

bool synchronise(QSettings& settings) {
    // With room for its lock file but not for the settings, Qt 6.4 replaces them with an empty
    // file. If this one does not fit, it takes that last room, and Qt gives up at the lock.
    QTemporaryFile ballast(settings.fileName());
    if (ballast.open() && ballast.write(QByteArray(ampleRoom, ' ')) == ampleRoom &&
        ballast.flush()) {
        ballast.remove();
    }
    settings.sync();
    // The status of the first keeps an error for ever. Another shares its unwritten changes.
    return QSettings(settings.fileName(), settings.format()).status() != QSettings::AccessError;
}

} // namespace

SaveWatch::SaveWatch(Store& store, QSettings& settings, NoticeBanner& banner, QObject* parent)
    : QObject(parent), store_(store), settings_(settings), banner_(banner), retry_(this) {
    retry_.setSingleShot(true);
    retry_.setInterval(retryInterval);
    connect(&retry_, &QTimer::timeout, this, &SaveWatch::saveSettings);
    settings.installEventFilter(this);

    const auto tellLatest = [this] {
        if (const auto problem = store_.problem()) {
            tell(*problem);
        }
    };
    connect(&store, &Store::problemArose, this, tellLatest);
    tellLatest(); // The store may have met it before there was a window to tell.
}

SaveWatch::~SaveWatch() {
    synchronise(settings_);
}

void SaveWatch::saveSettings() {
    if (!synchronise(settings_)) {
        tell({StoreProblem::Kind::Unwritable});
        retry_.start();
    }
}

bool SaveWatch::eventFilter(QObject* /*watched*/, QEvent* event) {
    // QSettings sends itself this when it has changes to write.
    if (event->type() != QEvent::UpdateRequest) {
        return false;
    }
    saveSettings();
    return true;
}

void SaveWatch::tell(const StoreProblem& problem) {
    const bool isKnown = problem.isAboutWriting()
                             ? std::exchange(hasToldAboutWriting_, true)
                             : std::exchange(lastTold_, problem.kind) == problem.kind;
    if (!isKnown) {
        banner_.showProblem(problem, store_.folder());
    }
}

} // namespace quartet
