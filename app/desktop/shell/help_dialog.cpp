#include "app/desktop/shell/help_dialog.h"

#include "app/desktop/settings/key_table.h"
#include "common/core/daily.h"
#include "common/ui/graphics/pad_symbols.h"
#include "common/ui/graphics/painting.h"
#include "common/ui/medals/medal_art.h"
#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/widget_helpers.h"

#include <QPainterPath>
#include <QTableView>

namespace quartet {
namespace {

constexpr int step = Theme::spacing;

class Illustration : public QWidget {
public:
    explicit Illustration(const HelpSection& section) : picture_(section.paint) {
        const int unit = (7 * step + scaledByFont(7 * step)) / 2;
        setFixedSize(3 * unit, 2 * unit);
        setAccessibleRole(this, QAccessible::Graphic);
        setAccessibleName(section.title);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        picture_.paint(painter, rect(), Theme::of(palette()));
    }

private:
    Picture picture_;
};

/// Key caps with their meanings, on as many lines as they need.
class KeyLines : public QWidget {
public:
    explicit KeyLines(QList<KeyHint> keys) : keys_(std::move(keys)) {
        QStringList words;
        for (const KeyHint& key : std::as_const(keys_)) {
            words << key.caps << (key.button ? padButtonName(*key.button) : QString())
                  << key.meaning;
        }
        words.removeAll(QString());
        setAccessibleRole(this, QAccessible::StaticText);
        setAccessibleName(words.join(' '));
    }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override {
        return static_cast<int>(linesIn(width).size()) * lineHeight();
    }
    QSize sizeHint() const override { return {0, lineHeight()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPoint corner(0, step / 2);
        for (const QList<KeyHint>& line : linesIn(width())) {
            overlays::paintKeys(painter, line, corner, Theme::of(palette()));
            corner.ry() += lineHeight();
        }
    }

private:
    int lineHeight() const { return qRound(overlays::keysSize(keys_).height()) + step; }

    QList<QList<KeyHint>> linesIn(int width) const {
        QList<QList<KeyHint>> lines;
        for (const KeyHint& key : keys_) {
            if (lines.isEmpty() || overlays::keysSize(lines.last() + QList{key}).width() > width) {
                lines.emplace_back();
            }
            lines.last() << key;
        }
        return lines;
    }

    QList<KeyHint> keys_;
};

QWidget* makeSection(const HelpSection& section) {
    auto* words = new QVBoxLayout;
    words->setSpacing(step / 2);
    words->addStretch();
    words->addWidget(makeLabel(TextStyle::Heading, Emphasis::Primary, section.title));
    QLabel* text = makeLabel(TextStyle::Body, Emphasis::Primary, section.text);
    text->setWordWrap(true);
    words->addWidget(text);
    if (!section.keys.isEmpty()) {
        words->addWidget(new KeyLines(section.keys));
    }
    words->addStretch();

    auto* row = new QHBoxLayout;
    row->setSpacing(2 * step);
    row->addWidget(new Illustration(section));
    row->addLayout(words, 1);
    auto* panel = new Panel;
    panel->column().addLayout(row);
    return panel;
}

/// What the window offers around the game.
HelpSection moreToTry(const GameModule& game) {
    QStringList lines;
    if (dailyModeOf(game.rules()) != nullptr) {
        lines << HelpDialog::tr("The Today page has a new game each day, with a code for friends.");
    }
    if (std::ranges::any_of(game.rules().modes, &Mode::hasGhosts)) {
        lines << HelpDialog::tr("Race the ghost of your best game from the Game menu, or open a "
                                "friend’s replay and race that.");
    }
    lines << HelpDialog::tr("Your profile’s page shows the medals that you can earn.");
    return {HelpDialog::tr("More to try"), lines.join('\n'),
            [accent = game.accent()](QPainter& painter, QSize size, const Theme& theme) {
                Medal medal;
                medal.metal = Medal::Metal::Gold;
                medal.emblem = {{emblems::calendar}};
                const int side = size.height();
                painter.drawPixmap((size.width() - side) / 2, 0,
                                   paintMedal(medal, true, accent, side, theme));
            }};
}

} // namespace

HelpDialog::HelpDialog(const GameModule& game, KeyMap& keys, QWidget* parent)
    : TabbedDialog(static_cast<int>(game.help(keys).size()) * 18 * step, parent) {
    setTitle(game.name());
    setWindowTitle(tr("How to play"));
    setAccent(this, game.accent());
    keys.readLayout();

    auto* column = new QVBoxLayout;
    QStringList spoken;
    for (const HelpSection& section : game.help(keys) + QList{moreToTry(game)}) {
        column->addWidget(makeSection(section));
        spoken << section.title << section.text;
    }
    QWidget* rules = makeScrolling(column);
    rules->setAccessibleName(tr("Rules"));
    rules->setAccessibleDescription(spoken.join('\n'));
    addPage([] { return tr("Rules"); }, rules);

    auto* model = new KeyTableModel(keys, this);
    model->setGroups(game.keyGroups() + playKeyGroups());
    QTableView* table = makeKeyTable(model);
    table->setAccessibleName(tr("Keys"));
    Panel* panel = inPanel(table);
    QLabel* pad = makeLabel(TextStyle::Body, Emphasis::Secondary,
                            tr("On a gamepad, the D-pad or the stick steers, the bottom button "
                               "acts, Start pauses, and Select opens the menu."));
    pad->setWordWrap(true);
    pad->setMargin(step);
    panel->column().addWidget(pad);
    panel->setFocusProxy(table);
    addPage([] { return tr("Keys"); }, panel);

    addCloseButton()->setText(tr("Got it"));
    showPage(0);
}

void HelpDialog::offerRebinding(const std::function<void()>& rebind) {
    QPushButton* button = makeButton(Emphasis::Secondary, tr("Change keys…"));
    buttons().insertWidget(0, button);
    connect(button, &QPushButton::clicked, this, [this, rebind] {
        reject();
        rebind();
    });
}

} // namespace quartet
