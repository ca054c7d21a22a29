#pragma once

#include "common/ui/theme/theme.h"

#include <QLabel>
#include <QPushButton>

#include <chrono>
#include <functional>

class QComboBox;

namespace quartet {

/// Calls `setTexts` now, and again whenever the widget is told that the language has changed.
void keepTranslated(QWidget* widget, std::function<void()> setTexts);

/// Colours the primary buttons and selections in a widget and its children.
void setAccent(QWidget* widget, const QColor& accent);

/// The time between two frames on the widget's screen.
std::chrono::milliseconds frameIntervalOf(const QWidget& widget);

enum class Emphasis { Primary, Secondary };

/// A label that never takes its text for markup.
QLabel* makeLabel(TextStyle style, Emphasis emphasis = Emphasis::Primary, const QString& text = {});
void styleLabel(QLabel& label, TextStyle style, Emphasis emphasis);
/// One that also wraps, and centres its lines.
QLabel* makeCentredLabel(TextStyle style, Emphasis emphasis, const QString& text = {});

QPushButton* makeButton(Emphasis emphasis, const QString& text = {});

/// A primary button is the one that its surroundings lead to, and wears the accent.
void makePrimary(QAbstractButton* button);
bool isPrimaryButton(const QWidget* widget);

/// Opens the menu at the button, freshly filled. Unlike with setMenu(), no nested event loop runs.
void attachMenu(QAbstractButton* button, std::function<void(QMenu&)> fill);

/// Text for a button or a menu entry, in which an "&" would otherwise mark a shortcut.
QString withoutMnemonics(QString text);

/// A tooltip that shows the text as it is, even if it looks like markup.
QString plainToolTip(const QString& text);

/// For a filter or a choice, whose entries may be longer than it is wide.
QComboBox* makeComboBox();
void styleComboBox(QComboBox& box);

/// One of a row of flat buttons of which one is chosen.
QPushButton* makeTab();

} // namespace quartet
