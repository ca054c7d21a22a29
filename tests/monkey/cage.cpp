#include "tests/monkey/cage.h"

#include "games/duel/workshop/bot_dialog.h"
#include "games/duel/workshop/new_bot_dialog.h"
#include "tests/games/duel/sample_log.h"
#include "tests/support/files.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>

namespace quartet::testing {
namespace {

constexpr std::array schemes{"file", "http", "https", "mailto"};

void fixField(const QObject& dialog, const char* caption, const QString& text) {
    for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
        if (field->accessibleName() == dialog.metaObject()->tr(caption, nullptr)) {
            field->setText(text);
            field->setReadOnly(true);
            return;
        }
    }
    qFatal("the field '%s' is gone, so random text could become a path", caption);
}

} // namespace

Cage::Cage(std::uint64_t seed) : random_(seed) {
    const QDir folder(folder_.path());
    if (!folder_.isValid() || !folder.mkdir("files") || !folder.mkdir("bin") ||
        !QFile::link(SCRIPTED_BOT, folder.filePath("bin/python3")) ||
        !QDir::setCurrent(folder.path())) {
        qFatal("cannot furnish a temporary folder");
    }
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME",
                             "XDG_STATE_HOME", "XDG_RUNTIME_DIR", "TMPDIR"}) {
        qputenv(name, QFile::encodeName(folder.path()));
    }
    qputenv("PATH", QFile::encodeName(folder.filePath("bin")));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);

    const auto add = [&](const QString& name, const QByteArray& bytes) {
        files_ << folder.filePath("files/" + name);
        writeFile(files_.last(), bytes);
    };
    for (const QFileInfo& file : QDir(QUARTET_FIXTURES "/v1").entryInfoList({"*.quartet-replay"})) {
        add(file.fileName(), contentsOf(file.filePath()));
    }
    add("easy.sok", "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n\n####\n#@$#\n####\n");
    add("map.txt", ".#..\n....\n..#.\n");
    add("log.json", sampleLog());
    add("rubbish.sok", "\x1f\x8b not a level");
}

Cage::~Cage() {
    for (const char* scheme : schemes) {
        QDesktopServices::unsetUrlHandler(scheme);
    }
}

void Cage::lock() {
    for (const char* scheme : schemes) {
        QDesktopServices::setUrlHandler(scheme, this, "swallow");
    }
    QCoreApplication::instance()->installEventFilter(this);
}

QString Cage::anyFile() {
    return oneOf(random_, files_);
}

QString Cage::answerTo(const QFileDialog& dialog) {
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        // A name that is taken would raise a question with an event loop of its own.
        return folder_.filePath(QString("export-%1").arg(random_.next()));
    }
    return dialog.fileMode() == QFileDialog::Directory ? folder_.filePath("files") : anyFile();
}

QString Cage::anyCommand() {
    return oneOf(random_, QStringList{"python3 keep-running 100", "python3 read-to-end",
                                      "python3 say <b>%1</b>", "python3 fail", "missing"});
}

bool Cage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Show) {
        if (qobject_cast<duel::BotDialog*>(watched) != nullptr) {
            fixField(*watched, "File or command", anyCommand());
        } else if (qobject_cast<duel::NewBotDialog*>(watched) != nullptr) {
            fixField(*watched, "Folder", folder_.filePath("bots"));
        }
    }
    return false;
}

} // namespace quartet::testing
