#pragma once

#include <algorithm>
#include <array>
#include <limits>

namespace quartet::duel {

/// What each pair of moves in one turn is worth to the side that picks the row.
class TurnMatrix {
public:
    /// `valueAt` takes a row and a column.
    template <typename ValueAt>
    TurnMatrix(std::size_t rows, std::size_t columns, const ValueAt& valueAt) {
        columnBest_.fill(-infinity);
        for (std::size_t row = 0; row < rows; ++row) {
            float worst = infinity;
            for (std::size_t column = 0; column < columns; ++column) {
                const float value = valueAt(row, column);
                worst = std::min(worst, value);
                columnBest_[column] = std::max(columnBest_[column], value);
            }
            rowWorst_[row] = worst;
            floor_ = std::max(floor_, worst);
        }
        for (std::size_t column = 0; column < columns; ++column) {
            ceiling_ = std::min(ceiling_, columnBest_[column]);
        }
    }

    /// What the side can be sure of, even if its move were seen.
    float floor() const { return floor_; }
    /// What the rival can hold it to. If this is above the floor, the turn is a guess.
    float ceiling() const { return ceiling_; }
    float worstOfRow(std::size_t row) const { return rowWorst_[row]; }
    /// What the side, or the rival, risks by this move beyond what it would by its safest.
    float riskOfRow(std::size_t row) const { return floor_ - rowWorst_[row]; }
    float riskOfColumn(std::size_t column) const { return columnBest_[column] - ceiling_; }

private:
    static constexpr float infinity = std::numeric_limits<float>::infinity();

    std::array<float, 4> rowWorst_{};
    std::array<float, 4> columnBest_{};
    float floor_ = -infinity;
    float ceiling_ = infinity;
};

} // namespace quartet::duel
