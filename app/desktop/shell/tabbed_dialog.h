#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDialog>

#include <functional>

class QLabel;
class QStackedWidget;

namespace quartet {

/// A title and tabs over a page, and a row of buttons. It is as large as suits its window.
class TabbedDialog : public QDialog {
    Q_OBJECT

public:
    void showPage(int index);

protected:
    /// `pageHeight` is what its pages would like, with text of the usual size.
    TabbedDialog(int pageHeight, QWidget* parent);

    bool focusNextPrevChild(bool next) override;

    void setTitle(const QString& title);
    void addPage(std::function<QString()> title, QWidget* page);
    /// Ends the row with the button that closes the dialog.
    QPushButton* addCloseButton();
    QHBoxLayout& buttons() { return *buttons_; }

    /// A page that scrolls up and down if the column is too tall for it.
    static QWidget* makeScrolling(QVBoxLayout* column);

private:
    QLabel* title_;
    QButtonGroup tabs_;
    QHBoxLayout* top_;
    QStackedWidget* pages_;
    QHBoxLayout* buttons_;
};

} // namespace quartet
