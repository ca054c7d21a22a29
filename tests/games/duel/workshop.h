#pragma once

#include "tests/games/duel/scripted_bot.h"
#include "tests/support/window_rig.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace quartet::testing {

inline constexpr int patienceMs = 120'000;

/// The window on My Bots.
struct Workshop : WindowRig {
    Workshop() { click("My Bots"); }

    /// With one registered bot.
    Workshop(const QString& name, const QString& command) {
        duel::roster::save(store(), duel::roster::newBot(name, {command, ampleTime}));
        click("My Bots");
    }

    /// Clicks into the field, and types over what it holds.
    template <typename Field = QLineEdit>
    void fill(const QString& field, const QString& text) {
        QWidget& widget = get<Field>(field);
        QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                          widget.mapTo(widget.window(), widget.rect().center()));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Backspace);
        type(text);
    }

    QStringList cells(const QString& table, int column) {
        return cellsIn(get<QTableView>(table), column);
    }

    QString details() { return get<QPlainTextEdit>().toPlainText(); }
    bool hasDialog() { return find<QDialog>() != nullptr; }

    bool awaitText(const QString& text) {
        const bool isShown = QTest::qWaitFor([&] { return texts().contains(text); }, patienceMs);
        settle();
        return isShown;
    }

    bool awaitButton(const QString& text) {
        const auto isThere = [&] {
            return std::ranges::any_of(window().findChildren<QAbstractButton*>(),
                                       [&](const QAbstractButton* any) {
                                           return any->isVisible() && any->text() == text;
                                       });
        };
        const bool isShown = QTest::qWaitFor(isThere, patienceMs);
        settle();
        return isShown;
    }

    QTemporaryDir folder;
};

} // namespace quartet::testing
