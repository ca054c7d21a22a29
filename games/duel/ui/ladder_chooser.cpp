#include "games/duel/ui/ladder_chooser.h"

#include "common/ui/widgets/page_parts.h"
#include "common/ui/widgets/painted_widget.h"
#include "common/ui/widgets/widget_helpers.h"
#include "games/duel/ai/opponents.h"
#include "games/duel/art/opponent_art.h"

namespace quartet::duel {
namespace {

using Standing = LadderProgress::Standing;

/// A locked one is faint, and one that is beaten has a star: hollow, if that took help.
void paintRung(QPainter& painter, const QRectF& area, int rung, Standing standing,
               const Theme& theme) {
    const double side = area.height();
    const QRectF square(area.center().x() - side / 2, area.top(), side, side);
    const QRectF badge(area.left(), area.bottom() - side * 0.45, side * 0.45, side * 0.45);
    OpponentArt::paintFace(painter, square, rung);
    painter.setRenderHint(QPainter::Antialiasing);
    if (standing == Standing::Locked) {
        painter.fillRect(area, withAlpha(theme.card, 0.65));
        paintGlyph(painter, Glyph::Lock, badge, theme.secondary);
    } else if (standing != Standing::Open) {
        painter.setPen(roundPen(theme.gold.darker(130), side / 30));
        painter.setBrush(standing == Standing::Beaten ? theme.gold : theme.card);
        painter.drawPath(starPath(5, side * 0.21, side * 0.1).translated(badge.center()));
    }
}

} // namespace

LadderChooser::LadderChooser(Store& store)
    : progress_(store), name_(makeLabel(TextStyle::Heading)),
      character_(makeLabel(TextStyle::Body)),
      standing_(makeLabel(TextStyle::Body, Emphasis::Secondary)) {
    QList<Choice> choices;
    while (choices.size() < std::ssize(ladder())) {
        choices << choiceFor(static_cast<int>(choices.size()));
    }
    tiles_ = new TileGroup(tr("Opponent"), choices, progress_.nextRung());
    auto* face =
        new PaintedWidget([this](QPainter& painter, const QRect& rect, const Theme& theme) {
            paintRung(painter, rect, rung(), progress_.standingOf(rung()), theme);
        });
    face->setFixedSize(QSize(12, 10) * scaledByFont(Theme::spacing));
    character_->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {name_, character_, standing_}) {
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(face);
    row->addLayout(words, 1);
    auto* card = new Panel;
    card->column().addLayout(row);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tiles_);
    column->addWidget(card);
    connect(tiles_, &TileGroup::choiceChanged, this, &LadderChooser::showRung);
    showRung();
}

Choice LadderChooser::choiceFor(int rung) const {
    return {.title = OpponentArt::nameOf(rung),
            .picture =
                [rung, standing = progress_.standingOf(rung)](QPainter& painter, QSize size,
                                                              const Theme& theme) {
                    painter.fillRect(QRect({}, size), theme.card);
                    paintRung(painter, QRect({}, size), rung, standing, theme);
                },
            .spoken = OpponentArt::characterOf(rung) + ' ' + standingText(rung)};
}

QString LadderChooser::standingText(int rung) const {
    switch (progress_.standingOf(rung)) {
    case Standing::Locked:
        return tr("Beat %1 first.").arg(OpponentArt::nameOf(progress_.nextRung()));
    case Standing::BeatenWithHelp:
        return tr("Beaten with help.");
    case Standing::Beaten:
        return tr("Beaten.");
    case Standing::Open:
        break;
    }
    return tr("Not beaten yet.");
}

QString LadderChooser::problem() const {
    return progress_.standingOf(rung()) == Standing::Locked ? standingText(rung()) : QString();
}

void LadderChooser::showRung() {
    name_->setText(QString("%1. %2").arg(rung() + 1).arg(OpponentArt::nameOf(rung())));
    character_->setText(OpponentArt::characterOf(rung()));
    standing_->setText(standingText(rung()));
    update();
}

} // namespace quartet::duel
