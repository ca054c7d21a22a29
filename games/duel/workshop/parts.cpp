#include "games/duel/workshop/parts.h"

#include "common/ui/widgets/accessibility.h"
#include "common/ui/widgets/elided_label.h"
#include "games/duel/art/match_wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QSpinBox>
#include <QTextDocument>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;

class WarningSign : public QWidget {
public:
    WarningSign() { setFixedSize(5 * step / 2, 5 * step / 2); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintGlyph(painter, Glyph::Warning, rect(), Theme::of(palette()).gold);
    }
};

} // namespace

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(fontFor(TextStyle::Caption).pointSizeF());
    return font;
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QSpinBox* makeSpinBox(int lowest, int highest) {
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    styleSpinBox(*box);
    return box;
}

void styleSpinBox(QAbstractSpinBox& box) {
    box.setFont(fontFor(TextStyle::Body));
    box.setFixedHeight(std::max(5 * step, box.fontMetrics().height() + 2 * step));
    box.findChild<QLineEdit*>()->setTextMargins(step, 0, 0, 0);
}

void fillWithEntrants(QComboBox* box, const QList<Entrant>& entrants, qsizetype fallback) {
    const QVariant chosen = box->currentData();
    box->clear();
    for (const Entrant& entrant : entrants) {
        box->addItem(MatchWording::nameOf(entrant.participant), entrant.name());
    }
    const int found = box->findData(chosen);
    box->setCurrentIndex(found >= 0 ? found : static_cast<int>(fallback));
}

QLayout* captioned(const QString& caption, QWidget* field, QPushButton* button) {
    field->setAccessibleName(caption);
    field->setFont(fontFor(TextStyle::Body));
    auto* row = new QHBoxLayout;
    row->setSpacing(step);
    row->addWidget(field, 1);
    if (button != nullptr) {
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(step / 2);
    column->addWidget(makeLabel(TextStyle::Strong, Emphasis::Secondary, caption));
    column->addLayout(row);
    return column;
}

QLayout* underCaption(QWidget* field, std::function<QString()> caption) {
    auto* label = new ElidedLabel(TextStyle::Strong, Emphasis::Secondary);
    keepTranslated(label, [label, field, caption = std::move(caption)] {
        label->setText(caption());
        if (qobject_cast<QComboBox*>(field) != nullptr) {
            nameComboBox(field, label->text());
        } else {
            field->setAccessibleName(label->text());
        }
    });
    field->setFont(fontFor(TextStyle::Body));
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout;
    column->setSpacing(step / 2);
    column->addWidget(label);
    column->addWidget(field);
    return column;
}

Warning::Warning() : label_(makeLabel(TextStyle::Caption)) {
    label_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(new WarningSign);
    row->addWidget(label_, 1);
    hide();
}

void Warning::setText(const QString& text) {
    label_->setText(text);
    setHidden(text.isEmpty());
}

} // namespace quartet::duel
