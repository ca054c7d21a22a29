#include "common/ui/theme/theme.h"

#include "common/ui/graphics/painting.h"

#include <QGuiApplication>

#include <array>

namespace quartet {

Theme Theme::dark() {
    return {.isDark = true,
            .window = QColor(0x12151C),
            .card = QColor(0x1C212C),
            .raised = QColor(0x2A3140),
            .line = QColor(0x333B4C),
            .text = QColor(0xECEFF4),
            .secondary = QColor(0x9AA4B5),
            .accent = QColor(0x8FA8FF),
            .onAccent = QColor(0x10141B),
            .gold = QColor(0xFFCB4D)};
}

Theme Theme::light() {
    return {.isDark = false,
            .window = QColor(0xF5F3EE),
            .card = QColor(0xFFFFFF),
            .raised = QColor(0xE9E6DE),
            .line = QColor(0xD9D5CA),
            .text = QColor(0x1E2330),
            .secondary = QColor(0x5A6374),
            .accent = QColor(0x8FA8FF),
            .onAccent = QColor(0x10141B),
            .gold = QColor(0xF2B322)};
}

Theme Theme::of(const QPalette& palette) {
    const bool lightOnDark =
        palette.color(QPalette::Window).lightness() < palette.color(QPalette::Text).lightness();
    return lightOnDark ? dark() : light();
}

QPalette Theme::palette() const {
    QPalette result(raised, window);
    for (const auto& [role, colour] : {
             std::pair{QPalette::Window, window},
             {QPalette::Base, card},
             {QPalette::AlternateBase, window},
             {QPalette::Button, raised},
             {QPalette::ToolTipBase, raised},
             {QPalette::ToolTipText, text},
             {QPalette::PlaceholderText, secondary},
             {QPalette::Highlight, accent},
             {QPalette::HighlightedText, onAccent},
             {QPalette::Light, card},
             {QPalette::Mid, line},
         }) {
        result.setColor(role, colour);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        result.setColor(role, text);
        result.setColor(QPalette::Disabled, role, mix(secondary, window, 0.35));
    }
    return result;
}

double textScale() {
    return std::max(1.0, QGuiApplication::font().pointSizeF() / Theme::usualPointSize);
}

QFont fontFor(TextStyle style) {
    struct Metrics {
        double scale;
        QFont::Weight weight;
    };
    constexpr std::array<Metrics, 6> metrics{{{0.9, QFont::Normal},
                                              {1.05, QFont::Normal},
                                              {1.05, QFont::DemiBold},
                                              {1.35, QFont::DemiBold},
                                              {2.0, QFont::Bold},
                                              {4.4, QFont::Bold}}};

    const auto [scale, weight] = metrics.at(static_cast<std::size_t>(style));
    QFont font = QGuiApplication::font();
    font.setPointSizeF(Theme::usualPointSize * textScale() * scale);
    font.setWeight(weight);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    font.setFeature("tnum", 1);
#endif
    return font;
}

int scaledByFont(int length) {
    return qRound(length * textScale());
}

} // namespace quartet
