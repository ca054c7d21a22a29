#include "app/desktop/settings/key_prompt.h"

#include "common/ui/input/native_keys.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/widget_helpers.h"

namespace quartet {
namespace {

bool isPrintable(int key) {
    return key > Qt::Key_Space && key < Qt::Key_Escape;
}

/// Keys that only change what the next one means.
bool isPrefix(int key) {
    return key == 0 || key == Qt::Key_unknown ||
           (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) ||
           (key >= Qt::Key_AltGr && key <= Qt::Key_Dead_Longsolidusoverlay) ||
           key == Qt::Key_Super_L || key == Qt::Key_Super_R;
}

QKeyCombination combinationOf(const QKeyEvent& event) {
    const int key = event.key();
    Qt::KeyboardModifiers modifiers =
        event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // A symbol such as "+" already says that Shift was held.
    if (key == Qt::Key_Shift ||
        (isPrintable(key) && !QChar::isLetter(static_cast<char32_t>(key)))) {
        modifiers.setFlag(Qt::ShiftModifier, false);
    }
    return QKeyCombination(modifiers, static_cast<Qt::Key>(key));
}

} // namespace

KeyPrompt::KeyPrompt(const QString& action, Use use, QWidget* parent)
    : FormDialog(tr("Press a key"), parent), use_(use),
      note_(makeLabel(TextStyle::Body, Emphasis::Secondary, tr("Esc cancels."))) {
    addText(tr("Press the key for “%1”.").arg(action));
    note_->setWordWrap(true);
    column().addWidget(note_);

    QPushButton* cancel = makeButton(Emphasis::Secondary, tr("Cancel"));
    cancel->setFocusPolicy(Qt::NoFocus); // Space and Enter are answers here.
    column().addWidget(cancel, 0, Qt::AlignRight);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    setFocus();
}

bool KeyPrompt::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && isEnabled()) {
        consider(*static_cast<QKeyEvent*>(event));
        return true;
    }
    return FormDialog::event(event);
}

void KeyPrompt::consider(const QKeyEvent& event) {
    const int key = event.key();
    const bool steers = use_ == Use::Steering;
    if (event.isAutoRepeat() || (isPrefix(key) && (!steers || key != Qt::Key_Shift))) {
        return;
    }
    const QKeyCombination keys = combinationOf(event);
    if (key == Qt::Key_Escape) {
        reject();
    } else if (const QString objection = objectionTo(keys); !objection.isEmpty()) {
        note_->setText(objection);
        note_->setForegroundRole(QPalette::WindowText);
        tellScreenReader(this, objection);
    } else {
        emit chosen(
            {keys, steers && isPrintable(key) ? nativeKeys::positionOf(event) : std::nullopt});
        accept();
    }
}

QString KeyPrompt::objectionTo(QKeyCombination keys) const {
    if (keys.key() == Qt::Key_Tab || keys.key() == Qt::Key_Backtab) {
        return tr("Tab moves between controls. Press another key.");
    }
    if (use_ == Use::Steering && keys.keyboardModifiers() != Qt::NoModifier) {
        return tr("Steering takes a single key. Press one on its own.");
    }
    if (keys.keyboardModifiers() == Qt::AltModifier && keys.key() >= Qt::Key_A &&
        keys.key() <= Qt::Key_Z) {
        return tr("Alt with a letter opens the menus. Press another key.");
    }
    return {};
}

} // namespace quartet
