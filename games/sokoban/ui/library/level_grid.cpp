#include "games/sokoban/ui/library/level_grid.h"

#include "common/ui/theme/glyphs.h"
#include "games/sokoban/art/scene.h"

#include <QAbstractItemDelegate>
#include <QCache>
#include <QScrollBar>

namespace quartet::sokoban {
namespace {

constexpr int step = Theme::spacing;

int pictureHeight() {
    return scaledByFont(12 * step);
}

struct Badge {
    Glyph glyph;
    QRgb colour;
    double radius;
};

constexpr int badgeSide = 20;
constexpr Badge solvedBadge{Glyph::Tick, 0x1F8F4A, 10};
constexpr Badge helpedBadge{Glyph::Bulb, 0x2F62B8, 4};
constexpr Badge favouriteBadge{Glyph::Heart, 0xC8385A, 10};

void paintBadge(QPainter& painter, QPoint corner, const Badge& badge) {
    const QRectF rect(corner, QSize(badgeSide, badgeSide));
    fillRounded(painter, rect + (QMarginsF() + 1.5), badge.radius + 1.5, QColor(Qt::white));
    fillRounded(painter, rect, badge.radius, QColor(badge.colour));
    paintGlyph(painter, badge.glyph, rect.adjusted(3, 3, -3, -3), Qt::white);
}

class CardDelegate : public QAbstractItemDelegate {
public:
    CardDelegate(const LevelModel& model, QListView& grid)
        : QAbstractItemDelegate(&grid), model_(model), grid_(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*row*/) const override {
        return grid_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& row) const override {
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        const Theme theme = Theme::of(option.palette);
        const QColor accent = grid_.palette().color(QPalette::Highlight);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect - (QMargins() + step / 2);
        fillRounded(*painter, card, Theme::radius,
                    isChosen ? mix(theme.card, accent, 0.13) : mix(theme.card, theme.raised, 0.4));
        if (isChosen) {
            strokeRounded(*painter, card, Theme::radius,
                          QPen(grid_.hasFocus() ? theme.text : accent, 2));
        }
        const QRect picture(card.left() + step, card.top() + step, card.width() - 2 * step,
                            pictureHeight());
        const LevelSummary& level = model_.levelAt(row);
        paintPicture(*painter, picture, level, theme);

        QRect line(picture.left(), picture.bottom() + step / 2, picture.width(), card.height());
        for (const int role : {static_cast<int>(Qt::DisplayRole), LevelModel::statusRole}) {
            QFont font = fontFor(TextStyle::Caption);
            font.setWeight(role == Qt::DisplayRole ? QFont::DemiBold : QFont::Normal);
            painter->setFont(font);
            painter->setPen(role == Qt::DisplayRole ? theme.text : theme.secondary);
            if (const int stars = model_.starsOf(level); stars > 0 && role != Qt::DisplayRole) {
                const QFontMetrics metrics(font);
                const int across = 7 * metrics.height() / 2;
                const int spare =
                    line.width() - across - metrics.horizontalAdvance(row.data(role).toString());
                paintStars(*painter,
                           QRect(line.left() + std::max(0, spare / 2), line.top(), across,
                                 metrics.height()),
                           stars, theme);
                line.setLeft(line.left() + across);
            }
            painter->drawText(line, Qt::AlignHCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(row.data(role).toString(),
                                                                Qt::ElideRight, line.width()));
            line.translate(0, painter->fontMetrics().height() + 2);
        }
    }

private:
    void paintPicture(QPainter& painter, const QRect& picture, const LevelSummary& level,
                      const Theme& theme) const {
        if (!level.isPlayable) {
            paintGlyph(painter, Glyph::Warning,
                       QRect(picture.center() - QPoint(20, 20), QSize(40, 40)), theme.secondary);
            return;
        }
        {
            const PainterScope scope(painter);
            painter.translate(picture.topLeft());
            useDevicePixels(painter, picture.size());
            const QSize size = picture.size() * grid_.devicePixelRatioF();
            const QString key = QString("%1 %2 %3")
                                    .arg(QString::fromStdString(level.keys.key()))
                                    .arg(size.width())
                                    .arg(theme.window.name());
            if (!thumbnails_.contains(key)) {
                thumbnails_.insert(key, new QPixmap(Scene::thumbnail(level.board(), size, theme)));
            }
            const QPixmap& thumbnail = *thumbnails_.object(key);
            painter.drawPixmap((size.width() - thumbnail.width()) / 2,
                               (size.height() - thumbnail.height()) / 2, thumbnail);
        }
        if (const auto mark = model_.finder().markOf(level)) {
            paintBadge(painter, picture.topRight() - QPoint(badgeSide - 1, 0),
                       mark->isHelped ? helpedBadge : solvedBadge);
        }
        if (model_.finder().isFavourite(level)) {
            paintBadge(painter, picture.topLeft(), favouriteBadge);
        }
    }

    const LevelModel& model_;
    QListView& grid_;
    /// More than the largest window shows at once.
    mutable QCache<QString, QPixmap> thumbnails_{400};
};

} // namespace

LevelGrid::LevelGrid(LevelModel& model) {
    setModel(&model);
    setItemDelegate(new CardDelegate(model, *this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
}

/// The cards share the width, but for the scroll bar's, so that they keep their size without it.
void LevelGrid::resizeEvent(QResizeEvent* event) {
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int narrowest = scaledByFont(17 * step);
    const int lines = 2 * QFontMetrics(fontFor(TextStyle::Caption)).height();
    setGridSize({room / std::max(1, room / narrowest), pictureHeight() + lines + 7 * step / 2});
    QListView::resizeEvent(event);
}

} // namespace quartet::sokoban
