#pragma once

#include "app/desktop/shell/context.h"

namespace quartet {

/// Takes in what is chosen, dropped or pasted: a replay goes to the viewer, and anything else to
/// the game that has files of its own. What cannot be opened is explained in a dialog.
class FileOpener : public QObject {
    Q_OBJECT

public:
    /// Lets files and text be dropped on the window.
    FileOpener(const Context& context, QWidget& window);

    void askForFile();
    void open(const QString& path);
    void paste();
    /// Throws InvalidData if the record does not replay.
    void watch(const Replay& record);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const GameModule& gameWithFiles() const;
    void take(const QList<QUrl>& urls, const QString& text);

    const Context& context_;
    QWidget& window_;
};

} // namespace quartet
