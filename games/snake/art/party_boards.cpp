#include "games/snake/art/party_boards.h"

#include "common/ui/graphics/podium_art.h"
#include "games/snake/art/skins.h"

#include <QLocale>

#include <numeric>

namespace quartet::snake {
namespace {

constexpr qsizetype mostPortraitPixels = 1 << 20;

double step() {
    return scaledByFont(Theme::spacing);
}

void paintText(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, TextStyle style,
               const QColor& colour, const QString& text) {
    painter.setFont(fontFor(style));
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(alignment) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(rect.width())));
}

QRectF centredIn(const QRect& area, QSizeF size) {
    QRectF rect({}, size.boundedTo(area.size() - QSizeF(2, 2) * step()));
    rect.moveCenter(area.center());
    return rect;
}

} // namespace

QString arenaName(const Arena& arena) {
    return QCoreApplication::translate(arena.name.context, arena.name.text);
}

QList<int> PartyBoards::ranking(const PartyGame& game) {
    QList<int> seats(game.field().snakeCount());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](int seat) { return std::pair(game.standingOf(seat), seat); });
    return seats;
}

QString PartyBoards::roundText(const PartyGame& game, const QStringList& names) {
    const std::vector<PartyGame::Seat>& seats = game.seats();
    if (std::ranges::count(seats, 1, &PartyGame::Seat::place) > 1) {
        return tr("Round %1 is a tie").arg(game.round());
    }
    const auto winner = std::ranges::find(seats, 1, &PartyGame::Seat::place) - seats.begin();
    return tr("Round %1 goes to %2").arg(game.round()).arg(names.value(winner));
}

/// Outlining a card takes several times as long as copying one.
void PartyBoards::paintStripCard(QPainter& painter, const QRectF& card, const Theme& theme) {
    const double ratio = painter.device()->devicePixelRatioF();
    const auto paint = [&] {
        const QSizeF withShadow = card.size() + QSizeF(1, step());
        QPixmap picture = paintSprite((withShadow * ratio).toSize(), [&](QPainter& on) {
            on.scale(ratio, ratio);
            overlays::paintCard(on, {{}, card.size()}, Theme::radius, theme);
        });
        picture.setDevicePixelRatio(ratio);
        return picture;
    };
    painter.drawPixmap(card.topLeft(), stripCard_.get({card.size(), ratio, theme.isDark}, paint));
}

void PartyBoards::paintPortrait(QPainter& painter, const QRectF& square, int seat) {
    const int side = qRound(square.width() * painter.device()->devicePixelRatioF());
    portraits_.setLimit(mostPortraitPixels);
    const QPixmap& picture =
        portraits_.get({seat, side}, [=] { return Sprite{portraitOf(seat, side)}; }).picture;
    painter.drawPixmap(square, picture, picture.rect());
}

/// Its portrait, its name over a bar that fills towards the target, and its points.
void PartyBoards::paintSeat(QPainter& painter, QRectF row, const PartyGame& game, int seat,
                            const QString& name, const Theme& theme) {
    const int points = game.seat(seat).points;
    paintPortrait(painter, {row.topLeft(), QSizeF(row.height(), row.height())}, seat);
    row.setLeft(row.left() + row.height() + step() / 2);
    paintText(painter, row, Qt::AlignRight | Qt::AlignVCenter, TextStyle::Heading, theme.text,
              QLocale().toString(points));
    row.setRight(row.right() - 4.5 * step());
    paintText(painter, row.adjusted(0, 0, 0, -1.25 * step()), Qt::AlignLeft | Qt::AlignVCenter,
              TextStyle::Strong, theme.text, name);
    overlays::paintProgress(painter, row.adjusted(0, row.height() - 1.25 * step(), 0, -step() / 2),
                            static_cast<double>(points) / game.target(), skinOf(seat).body, theme);
}

void PartyBoards::paintStrip(QPainter& painter, const QRect& area, const PartyGame& game,
                             const QStringList& names, const Theme& theme) {
    const int seats = game.field().snakeCount();
    const double pitch = std::min((area.width() - step()) / seats, 30 * step());
    QRectF card(area.center().x() - pitch * seats / 2 + step() / 2, area.top() + step(),
                pitch - step(), 6.25 * step());
    for (int seat = 0; seat < seats; ++seat) {
        const PainterScope scope(painter);
        const bool isOut =
            game.stage() == PartyGame::Stage::Running && game.field().snake(seat).outAt;
        painter.setOpacity(isOut ? 0.45 : 1);
        paintStripCard(painter, card, theme);
        paintSeat(painter, card - QMarginsF(0.75, 0.75, 1.25, 0.75) * step(), game, seat,
                  names.value(seat), theme);
        card.translate(pitch, 0);
    }
}

void PartyBoards::paintTable(QPainter& painter, const QRect& area, const PartyGame& game,
                             const QStringList& names, const Theme& theme) {
    const QList<int> seats = ranking(game);
    const double pitch = 6.5 * step();
    const QRectF card =
        centredIn(area, {58 * step(), 12 * step() + static_cast<double>(seats.size()) * pitch});
    overlays::paintCard(painter, card, Theme::radius, theme);
    const QRectF inside = card - QMarginsF(3, 2, 3, 1.5) * step();
    paintText(painter, inside, Qt::AlignHCenter | Qt::AlignTop, TextStyle::Heading, theme.text,
              roundText(game, names));
    const bool isTied = game.seat(seats.first()).points >= game.target();
    paintText(painter, inside, Qt::AlignHCenter | Qt::AlignBottom, TextStyle::Body, theme.secondary,
              isTied ? tr("The leaders are level, so there is another round")
                     : tr("The first to %n point(s) wins", nullptr, game.target()));
    QRectF row(inside.left(), inside.top() + 5 * step(), inside.width(), pitch - step());
    for (const int seat : seats) {
        paintText(painter, row, Qt::AlignLeft | Qt::AlignVCenter, TextStyle::Heading,
                  theme.secondary, QLocale().toString(game.standingOf(seat)));
        paintText(painter, row, Qt::AlignRight | Qt::AlignVCenter, TextStyle::Strong,
                  theme.secondary, QString("+%L1").arg(game.seat(seat).roundPoints));
        paintSeat(painter, row - QMarginsF(3, 0, 6, 0) * step(), game, seat, names.value(seat),
                  theme);
        row.translate(0, pitch);
    }
}

void PartyBoards::paintPodium(QPainter& painter, const QRect& area, const PartyGame& game,
                              const QStringList& names, const Theme& theme) {
    const double side = std::min(area.width(), area.height()) * 0.86;
    const QRectF card = centredIn(area, {side, side});
    overlays::paintCard(painter, card, Theme::radius, theme);
    fillGlow(painter, card.center(), side / 2, withAlpha(theme.gold, 0.25));
    QList<PodiumEntry> entries;
    for (const int seat : ranking(game).mid(0, 3)) {
        const auto paintFace = [&, seat](QPainter& on, const QRectF& face) {
            fillCircle(on, face.center(), face.width() / 2, theme.window);
            paintPortrait(on, face - (QMarginsF() + face.width() / 8), seat);
        };
        entries.append({game.standingOf(seat), names.value(seat),
                        QLocale().toString(game.seat(seat).points), paintFace});
    }
    quartet::paintPodium(painter, card - QMarginsF(2, 1, 2, 1) * side / 20, entries, theme);
}

void PartyBoards::paintTag(QPainter& painter, const QRect& area, const QRectF& cell, int seat,
                           const KeyHint& label, const Theme& theme) {
    const QSizeF size = overlays::keysSize({label});
    QRectF tag({}, size + QSizeF(3, 1.5) * step());
    // Towards the middle and past the tail, whichever way the snake lies.
    const double reach = (cell.height() + tag.height()) / 2 + step() / 2;
    tag.moveCenter(cell.center() +
                   QPointF(0, cell.center().y() < area.center().y() ? reach : -reach));
    tag.moveLeft(std::max<double>(area.left(), std::min(tag.left(), area.right() - tag.width())));
    overlays::paintCard(painter, tag, Theme::controlRadius, theme);
    strokeRounded(painter, tag, Theme::controlRadius, QPen(skinOf(seat).body, 3));
    overlays::paintKeys(painter, {label}, tag.topLeft() + QPointF(1.5, 0.7) * step(), theme);
}

} // namespace quartet::snake
