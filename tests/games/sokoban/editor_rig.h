#pragma once

#include "games/sokoban/editor/canvas.h"
#include "games/sokoban/editor/editor_page.h"
#include "games/sokoban/ui/keys.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>

#include <memory>

namespace quartet::testing {

inline QStringList corridorRows() {
    return {"######", "#@$ .#", "######"};
}

/// The editor's page as a window of its own, on an empty library, worked by keys and mouse.
class EditorRig {
public:
    /// Without rows, a new level.
    explicit EditorRig(const QStringList& rows) {
        keys_.declare(sokoban::Keys::groups()
                      << KeyGroup{"page", {}, {{"page/back", {}, {Qt::Key_Escape}}}});
        open({.rows = rows.isEmpty() ? "" : rows.join('\n').toStdString() + '\n'}, std::nullopt);
    }

    void open(const sokoban::Entry& start, const std::optional<sokoban::editor::Origin>& origin) {
        page_ = std::make_unique<sokoban::EditorPage>(library_, start, origin, "Ada", keys_,
                                                      makePlaytest);
        page_->resize(800, 570);
        page_->show();
        page_->setFocus();
        settle();
    }

    sokoban::EditorPage& page() { return *page_; }
    sokoban::Library& library() { return library_; }
    DataFolder folder() const { return {directory_.path()}; }
    QStringList rows() const { return page_->draft().rows(); }

    /// The first visible one of its kind, with this accessible name if one is given.
    template <typename Widget>
    Widget& get(const QString& name = {}) {
        for (Widget* widget : front().findChildren<Widget*>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->accessibleName() == name)) {
                return *widget;
            }
        }
        qFatal("nothing is called %s", qPrintable(name));
    }

    /// What the labels in front say, one to a line.
    QString texts() {
        QString texts;
        for (const QLabel* label : front().findChildren<QLabel*>()) {
            texts += label->isVisible() ? label->text() + '\n' : QString();
        }
        return texts;
    }

    void click(const QString& name) {
        settle();
        for (QAbstractButton* button : front().findChildren<QAbstractButton*>()) {
            if (button->isVisible() &&
                (button->text() == name || button->accessibleName() == name)) {
                QTest::mouseClick(button, Qt::LeftButton);
                settle();
                return;
            }
        }
        qFatal("no button is called %s", qPrintable(name));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }

    void type(const QString& field, const QString& text) {
        auto& edit = get<QLineEdit>(field);
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }

    QPoint pointOf(Cell cell) {
        return get<sokoban::editor::Canvas>().rectOf(cell).center().toPoint();
    }

    void drag(const QList<Cell>& stops, Qt::MouseButton button = Qt::LeftButton) {
        QWidget* paper = get<sokoban::editor::Canvas>().viewport();
        QTest::mousePress(paper, button, {}, pointOf(stops.first()));
        for (const Cell stop : stops) {
            QTest::mouseMove(paper, pointOf(stop));
        }
        QTest::mouseRelease(paper, button, {}, pointOf(stops.last()));
    }

private:
    static QWidget* makePlaytest(const sokoban::Entry& level,
                                 const sokoban::EditorPage::OnWin& /*onWin*/) {
        auto* playtest = new QLabel(QString::fromStdString(level.rows));
        playtest->setAccessibleName("Trial");
        return playtest;
    }

    QWidget& front() {
        QWidget* dialog = QApplication::activeModalWidget();
        return dialog != nullptr ? *dialog : *page_;
    }

    /// There is no window manager to hand the focus back after a dialog.
    void settle() {
        QCoreApplication::processEvents();
        front().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&front()));
    }

    KeyMap keys_;
    QTemporaryDir directory_;
    sokoban::Library library_{folder()};
    std::unique_ptr<sokoban::EditorPage> page_;
};

} // namespace quartet::testing
