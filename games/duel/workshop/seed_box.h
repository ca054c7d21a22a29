#pragma once

#include <QAbstractSpinBox>

#include <optional>

namespace quartet::duel {

/// A spin box for every seed that a command takes. Qt's own stops at the largest `int`.
class SeedBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    /// One that starts empty may be left empty.
    explicit SeedBox(std::optional<std::uint64_t> seed = 1);

    /// While the field is empty, the last one that it held.
    std::uint64_t seed() const { return seed_; }
    void setSeed(std::uint64_t seed);
    void setPlaceholderText(const QString& text);

    void stepBy(int steps) override;
    QValidator::State validate(QString& input, int& position) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void seedChanged();

protected:
    StepEnabled stepEnabled() const override;

private:
    std::uint64_t seed_;
};

} // namespace quartet::duel
