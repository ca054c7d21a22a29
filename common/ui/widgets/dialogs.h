#pragma once

#include <QBoxLayout>
#include <QDialog>

#include <functional>

class QFileDialog;
class QLabel;
class QPushButton;

namespace quartet {

/// Opens a dialog without waiting for it, dims the window behind it, and deletes it on closing.
void openWithOverlay(QDialog* dialog);

/// The most that a dialog can be, with its title bar, on the screen of its parent.
QSize roomForDialog(const QDialog& dialog);

/// Opens a file dialog, and calls `use` with the chosen path once it has gone.
void askForPath(QFileDialog* dialog, std::function<void(const QString&)> use);
void askForPaths(QFileDialog* dialog, std::function<void(const QStringList&)> use);

/// A title, a column for the content, and a row of buttons.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent);

    QVBoxLayout& column() { return column_; }
    /// A paragraph that wraps, as plain text.
    void addText(const QString& text);
    /// Ends the column with Cancel and the default button, which accepts and is returned.
    /// A third button goes between them.
    QPushButton* addButtons(const QString& acceptText, QPushButton* third = nullptr,
                            const QString& cancelText = tr("Cancel"));
    /// For something that cannot be undone: Cancel is the default, and has the focus.
    void addCautiousButtons(const QString& acceptText);

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// Keeps a place in the column for what acceptUnless() may have to say.
    void addObjectionLine();
    /// Accepts if `objection` is empty, and otherwise stays open and says it.
    void acceptUnless(const QString& objection);
    void withdrawObjection();

private:
    void addButtonRow(QPushButton* cancel, QPushButton* third, QPushButton* proceed);

    QVBoxLayout column_;
    QLabel* objection_ = nullptr;
};

/// Asks before something that cannot be undone, and calls `proceed` if the player agrees.
void confirm(QWidget* parent, const QString& title, const QString& text, const QString& acceptText,
             std::function<void()> proceed);

/// Tells the player something, such as why a thing could not be done. A long text scrolls.
void explain(QWidget* parent, const QString& title, const QString& text);

/// Does `work`, and explains under `title` the InvalidData that it throws, after `subject` if
/// given.
void attempt(QWidget* parent, const QString& title, const QString& subject,
             const std::function<void()>& work);

} // namespace quartet
