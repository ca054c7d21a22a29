#pragma once

#include "common/ui/play/game_module.h"

namespace quartet {

/// Takes in what is chosen, dropped or pasted: a replay goes to the viewer, and anything else to
/// the game that has files of its own. What cannot be opened is explained in a dialog.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// Lets files and text be dropped on the window.
    FileOpener(const AppServices& services, QWidget& window);

    void askForFile();
    void open(const QStringList& paths);
    void paste();
    /// Throws InvalidData if the record does not replay.
    void watch(const Replay& replay, const QByteArray& transcript = {});
    /// The same for a stored game, which may also have been deleted.
    void watchResult(qint64 id);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<const FileHandler*> handlers() const;
    const FileHandler& handlerFor(const QString& name, const QByteArray& start) const;
    void take(const QList<QUrl>& urls, const QString& text);

    const AppServices& services_;
    QWidget& window_;
};

} // namespace quartet
