#include "games/duel/workshop/seed_box.h"

#include "common/core/parse_number.h"
#include "common/ui/theme/theme.h"
#include "games/duel/workshop/parts.h"

#include <QLineEdit>

#include <limits>

namespace quartet::duel {
namespace {

constexpr int step = Theme::spacing;
constexpr std::uint64_t largestSeed = std::numeric_limits<std::uint64_t>::max();

std::optional<std::uint64_t> seedIn(const QString& text) {
    return parseNumber<std::uint64_t>(text.toStdString());
}

} // namespace

SeedBox::SeedBox(std::optional<std::uint64_t> seed) : seed_(seed.value_or(0)) {
    styleSpinBox(*this);
    connect(lineEdit(), &QLineEdit::textChanged, this, [this](const QString& text) {
        if (const std::uint64_t typed = seedIn(text).value_or(seed_); typed != seed_) {
            seed_ = typed;
            updateGeometry();
            emit seedChanged();
        }
    });
    if (seed) {
        setSeed(*seed);
        connect(this, &SeedBox::editingFinished, this, [this] { setSeed(seed_); });
    }
}

void SeedBox::setPlaceholderText(const QString& text) {
    lineEdit()->setPlaceholderText(text);
}

void SeedBox::setSeed(std::uint64_t seed) {
    lineEdit()->setText(QString::number(seed));
}

void SeedBox::stepBy(int steps) {
    const auto distance = static_cast<std::uint64_t>(std::abs(steps));
    setSeed(steps < 0 ? seed_ - std::min(distance, seed_)
                      : seed_ + std::min(distance, largestSeed - seed_));
    selectAll();
}

QValidator::State SeedBox::validate(QString& input, int& /*position*/) const {
    input = input.trimmed();
    if (input.isEmpty()) {
        return QValidator::Intermediate;
    }
    return seedIn(input) ? QValidator::Acceptable : QValidator::Invalid;
}

/// Room for the seeds that Quartet draws itself, and for a longer one once it has been typed.
QSize SeedBox::sizeHint() const {
    const qsizetype digits = std::max<qsizetype>(9, QString::number(seed_).size());
    return {fontMetrics().horizontalAdvance(QString(digits, '0')) + 7 * step, minimumHeight()};
}

QAbstractSpinBox::StepEnabled SeedBox::stepEnabled() const {
    return StepEnabled()
        .setFlag(StepDownEnabled, seed_ > 0)
        .setFlag(StepUpEnabled, seed_ < largestSeed);
}

} // namespace quartet::duel
