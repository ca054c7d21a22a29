#include "games/snake/ui/party/controls.h"

#include "games/snake/rules/rules.h"

#include <QRegularExpression>

namespace quartet::snake {

std::string toText(const Controls& controls) {
    QStringList words;
    for (const std::optional<InputDevice>& control : controls) {
        words << (control ? QString(control->isPad() ? "pad%1" : "keys%1").arg(control->number + 1)
                          : "-");
    }
    return words.join(',').toStdString();
}

Controls controlsOf(const Setup& setup, int seats) {
    static const QRegularExpression form("^(?:keys([1-4])|pad([1-9][0-9]?))$");
    const QStringList words =
        QString::fromStdString(setup.category.option(controlsOption)).split(',');
    Controls controls;
    for (int seat = 0; seat < seats; ++seat) {
        const QRegularExpressionMatch word = form.match(words.value(seat));
        InputDevice control = InputDevice::keys(static_cast<KeySet>(seat));
        if (word.hasMatch()) {
            control = {word.hasCaptured(1) ? InputDevice::Kind::Keyboard : InputDevice::Kind::Pad,
                       word.captured(word.lastCapturedIndex()).toInt() - 1};
        }
        controls.push_back(setup.participant(seat).isPerson() ? std::optional(control)
                                                              : std::nullopt);
    }
    return controls;
}

KeyHint hintFor(InputDevice control, const KeyMap& keys, const QString& meaning) {
    return control.isPad() ? KeyHint{{}, meaning, media::PadButton::Up}
                           : KeyHint{keys.capsOf(static_cast<KeySet>(control.number)), meaning};
}

} // namespace quartet::snake
