#include "app/desktop/settings/settings_dialog.h"

#include "app/desktop/settings/keys_page.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;
constexpr int controlWidth = 28 * step;

using Text = std::function<QString()>;

/// A setting's name over a line about it, and its control on the right.
void addRow(Panel& panel, Text name, Text note, QWidget* control) {
    QWidget* input = control->focusProxy() != nullptr ? control->focusProxy() : control;
    QLabel* title = makeLabel(TextStyle::Strong);
    QLabel* caption = makeLabel(TextStyle::Caption, Emphasis::Secondary);
    caption->setWordWrap(true);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addWidget(title);
    lines->addWidget(caption);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(QMargins() + step);
    row->setSpacing(2 * step);
    row->addLayout(lines, 1);
    row->addWidget(control);
    panel.column().addLayout(row);
    keepTranslated(&panel, [=, name = std::move(name), note = std::move(note)] {
        title->setText(name());
        caption->setText(note());
        input->setAccessibleName(name());
        input->setAccessibleDescription(note());
        if (qobject_cast<QComboBox*>(input) != nullptr) {
            nameComboBox(input, name());
        }
    });
}

QComboBox* makeBox(const QStringList& entries, qsizetype chosen) {
    auto* box = new QComboBox;
    box->setFont(fontFor(TextStyle::Body));
    box->setFixedWidth(scaledByFont(controlWidth));
    box->addItems(entries);
    box->setCurrentIndex(static_cast<int>(chosen));
    return box;
}

QCheckBox* makeSwitch(bool isOn) {
    auto* box = new QCheckBox;
    box->setChecked(isOn);
    box->setCursor(Qt::PointingHandCursor);
    return box;
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, const Appearance& appearance,
                               std::function<QList<KeyGroup>()> keyGroups, QWidget* parent)
    : TabbedDialog(50 * step, parent), preferences_(preferences), appearance_(appearance) {
    addPage([] { return tr("General"); }, makeGeneralPage());
    addPage([] { return tr("Keys"); }, new KeysPage(preferences.keys(), std::move(keyGroups)));
    QPushButton* close = addCloseButton();
    keepTranslated(this, [this, close] {
        setTitle(tr("Settings"));
        close->setText(tr("Done"));
    });
    showPage(General);
}

QWidget* SettingsDialog::makeGeneralPage() {
    auto* look = new Panel;
    QWidget* theme = makeThemeBox();
    addRow(
        *look, [] { return tr("Theme"); }, [] { return tr("For the window and the boards"); },
        theme);
    addRow(
        *look, [] { return tr("Language"); }, [] { return tr("For menus, games and help"); },
        makeLanguageBox());
    addRow(
        *look, [] { return tr("Reduce motion"); },
        [] { return tr("No bursts, shakes or swaying: only what play needs moves"); },
        makeMotionSwitch());
    auto* sound = new Panel;
    addRow(
        *sound, [] { return tr("Volume"); }, [] { return tr("Of all four games"); }, makeVolume());
    addRow(
        *sound, [] { return tr("Mute"); }, [] { return tr("Silence, whatever the volume"); },
        makeMute());

    auto* column = new QVBoxLayout;
    column->setSpacing(3 * step / 2);
    column->addWidget(look);
    column->addWidget(sound);
    QWidget* page = makeScrolling(column);
    page->setFocusPolicy(Qt::NoFocus);
    page->setFocusProxy(theme);
    return page;
}

QWidget* SettingsDialog::makeThemeBox() {
    // In the order of ThemeChoice.
    const auto names = [] { return QStringList{tr("Follow the system"), tr("Dark"), tr("Light")}; };
    QComboBox* box = makeBox(names(), static_cast<int>(appearance_.theme()));
    keepTranslated(box, [box, names] {
        for (int index = 0; index < box->count(); ++index) {
            box->setItemText(index, names().at(index));
        }
    });
    connect(box, &QComboBox::activated, this,
            [this](int index) { preferences_.setTheme(static_cast<ThemeChoice>(index)); });
    return box;
}

QWidget* SettingsDialog::makeLanguageBox() {
    QStringList ids{Appearance::systemLanguage};
    QStringList names{QString()};
    for (const QString& language : Appearance::languages()) {
        ids << language;
        names << Appearance::nameOf(language);
    }
    QComboBox* box = makeBox(names, ids.indexOf(appearance_.language()));
    keepTranslated(box, [box] { box->setItemText(0, tr("Follow the system")); });
    connect(box, &QComboBox::activated, this,
            [this, ids](int index) { preferences_.setLanguage(ids.at(index)); });
    return box;
}

QWidget* SettingsDialog::makeVolume() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, Preferences::fullVolume);
    slider->setSingleStep(5);
    slider->setValue(preferences_.volume());
    QLabel* figure = makeLabel(TextStyle::Body);
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setFixedWidth(scaledByFont(6 * step));
    const auto showFigure = [slider, figure] { figure->setText(tr("%L1%").arg(slider->value())); };
    keepTranslated(figure, showFigure);
    connect(slider, &QSlider::valueChanged, figure, showFigure);
    connect(slider, &QSlider::valueChanged, &preferences_, &Preferences::setVolume);

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(slider);
    row->addWidget(figure);
    both->setFixedWidth(scaledByFont(controlWidth));
    both->setFocusProxy(slider);
    return both;
}

QWidget* SettingsDialog::makeMute() {
    QCheckBox* box = makeSwitch(preferences_.isMuted());
    connect(box, &QCheckBox::toggled, &preferences_, &Preferences::setMuted);
    return box;
}

QWidget* SettingsDialog::makeMotionSwitch() {
    QCheckBox* box = makeSwitch(preferences_.reducesMotion());
    connect(box, &QCheckBox::toggled, &preferences_, &Preferences::setReducesMotion);
    return box;
}

} // namespace quartet
