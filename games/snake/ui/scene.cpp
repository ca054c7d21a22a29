#include "games/snake/ui/scene.h"

#include "games/snake/ui/garden_art.h"

#include <QPainterPath>

#include <numbers>

namespace quartet::snake {
namespace {

/// A swallowed apple shows for this many steps, sliding this many links a step down the body.
constexpr int digestionSteps = 14;
constexpr double swallowSpeed = 1.15;
constexpr int stepsBetweenTongueFlicks = 13;

bool hasCrashed(const Game& game) {
    return game.standing().outcome == Outcome::Lost;
}

SerpentColours coloursFor(const Theme& theme) {
    if (theme.isDark) {
        return {QColor(0x2C9950), QColor(0x4CC76A), QColor(0x8BE59B)};
    }
    return {QColor(0x187038), QColor(0x2FA852), QColor(0x6FD585)};
}

std::vector<Link> linksOf(const Game& game) {
    std::vector<Link> links;
    const auto append = [&links](const Segment& segment) {
        if (!links.empty()) {
            links.back().out = segment.heading;
        }
        links.push_back({segment.cell, segment.heading, segment.heading});
    };
    if (const auto vacated = game.vacated()) {
        append(*vacated);
    }
    std::for_each(game.body().rbegin(), game.body().rend(), append);
    links.back().out = game.heading();
    return links;
}

/// Crumbs that fly from the apple as the mouth closes on it.
void paintCrumbs(QPainter& painter, QPointF centre, double progress) {
    constexpr int crumbs = 7;
    for (int crumb = 0; crumb < crumbs && progress > 0 && progress < 1; ++crumb) {
        const double angle = 0.4 + crumb * 2 * std::numbers::pi / crumbs;
        fillCircle(painter,
                   centre +
                       QPointF(std::cos(angle), std::sin(angle)) * (0.5 + 0.55 * easeOut(progress)),
                   0.11 * (1 - progress), QColor(crumb % 2 == 0 ? 0xFF6B5B : 0xFFE29A));
    }
}

void paintCrash(QPainter& painter, const Game& game, double seconds) {
    painter.translate(toPoint(game.body().front().cell) + toPoint(offset(game.heading())) * 0.85);
    for (const double delay : {0.05, 0.3}) {
        const double spread = clamp01((seconds - delay) / 0.7);
        painter.setPen(QPen(withAlpha(QColor(0xFF8A4D), spread > 0 ? 1 - spread : 0), 0.14));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 0.4 + 2.2 * easeOut(spread), 0.4 + 2.2 * easeOut(spread));
    }
    const double size = easeOutBack((seconds - 0.05) / 0.2);
    painter.setPen(roundPen(QColor(0xC2451E), 0.05));
    painter.setBrush(QColor(0xFFD54D));
    painter.drawPath(starPath(8, 0.46 * size, 0.24 * size));
}

} // namespace

GridLayout Scene::layoutFor(GridSize board, QSize size) {
    const int shorter = std::min(size.width(), size.height());
    const int margin = shorter / 17;
    return GridLayout::fit(board, QRect({}, size).adjusted(margin, margin, -margin, -margin), 0,
                           shorter / 7);
}

void Scene::follow(const Game& game) {
    const int step = game.standing().effort;
    if (game.lastEvent() == Event::Ate) {
        meals_.push_back(step);
    }
    while (!meals_.empty() && step - meals_.front() > digestionSteps) {
        meals_.pop_front();
    }
}

Serpent Scene::pose(const Game& game, const Frame& frame) const {
    Serpent serpent;
    serpent.links = linksOf(game);
    serpent.isDead = hasCrashed(game);
    const auto headLink = static_cast<double>(serpent.links.size() - 1);
    const double fraction = game.lastEvent() == Event::None ? 1 : frame.fraction;
    double steps = game.standing().effort - 1;
    if (serpent.isDead) {
        // The head noses on until it touches, which takes further if it has to turn first.
        const bool turned = serpent.links.back().in != serpent.links.back().out;
        serpent.neckPlace =
            headLink + (turned ? 0.62 : 0.24) * easeOut(toSeconds(frame.sinceStep) / 0.12);
    } else {
        serpent.neckPlace = headLink - 1 + fraction;
        serpent.tailPlace = game.vacated() ? fraction : 0;
        steps += fraction;
        const double flick = std::fmod(steps + 1, stepsBetweenTongueFlicks) / 2;
        serpent.tongue = flick < 1 ? std::sin(flick * std::numbers::pi) : 0;
    }
    for (const int meal : meals_) {
        const double age = steps - meal;
        serpent.bulges.push_back({serpent.neckPlace - age * swallowSpeed,
                                  clamp01(age * 1.5) * clamp01((digestionSteps - 1 - age) / 5)});
    }
    if (const auto apple = game.apple()) {
        serpent.gaze = toPoint(*apple);
    }
    return serpent;
}

void Scene::paintApples(QPainter& painter, const GridLayout& layout, const Game& game,
                        double fraction) {
    const auto paintScaled = [&](Cell cell, double scale) {
        const PainterScope scope(painter);
        layout.useCellUnits(painter);
        painter.translate(toPoint(cell));
        painter.scale(scale, scale);
        paintApple(painter);
    };
    const bool isEating = game.lastEvent() == Event::Ate && fraction < 1;
    if (isEating) {
        paintScaled(game.body().front().cell, 1 - 0.6 * fraction * fraction);
    }
    const auto apple = game.apple();
    if (apple && isEating) {
        paintScaled(*apple, easeOutBack(fraction));
    } else if (apple) {
        painter.drawPixmap(layout.rectOf(*apple).topLeft(), apple_.get(layout.cell, [&] {
            return paintUnitSprite(layout.cell, paintApple);
        }));
    }
}

void Scene::paint(QPainter& painter, QSize size, const Game& game, const Frame& frame,
                  const Theme& theme) {
    const Board& board = game.board();
    const GridLayout layout = layoutFor(board.size, size);
    painter.drawPixmap(0, 0, garden_.get({size, theme.isDark}, [&] {
        return paintGarden(size, layout, board.edges, theme);
    }));
    paintApples(painter, layout, game, frame.fraction);
    serpent_.paint(painter, layout, pose(game, frame), coloursFor(theme),
                   board.edges == Edges::Wrap);

    const PainterScope scope(painter);
    layout.useCellUnits(painter);
    if (hasCrashed(game)) {
        paintCrash(painter, game, toSeconds(frame.sinceStep));
    } else if (!meals_.empty()) {
        // The cell where the head was then is as many segments back as steps have passed.
        const auto age = static_cast<std::size_t>(game.standing().effort - meals_.back());
        if (age < 2) {
            paintCrumbs(painter, toPoint(game.body().at(age).cell),
                        (static_cast<double>(age) + frame.fraction - 0.5) / 1.5);
        }
    }
}

} // namespace quartet::snake
