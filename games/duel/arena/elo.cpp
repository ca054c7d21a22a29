// A Bradley-Terry model with a normal prior, fitted by Newton's method. Strengths are in log-odds.

#include "games/duel/arena/elo.h"

#include "common/storage/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace quartet::duel {
namespace {

using Vector = QList<double>;
using Matrix = QList<Vector>;

constexpr double eloPerLogOdds = 400 / std::numbers::ln10;
/// Before any game, ratings are believed to have a standard deviation of 500.
constexpr double priorVariance = (500 / eloPerLogOdds) * (500 / eloPerLogOdds);
constexpr double deviationsFor95Percent = 1.96;

/// Gauss-Jordan in place. The matrix is positive definite, so no pivot is zero.
Matrix inverted(Matrix matrix) {
    const qsizetype size = matrix.size();
    for (qsizetype pivot = 0; pivot < size; ++pivot) {
        const double divisor = std::exchange(matrix[pivot][pivot], 1);
        for (double& entry : matrix[pivot]) {
            entry /= divisor;
        }
        for (qsizetype row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : std::exchange(matrix[row][pivot], 0);
            for (qsizetype column = 0; column < size; ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
    }
    return matrix;
}

/// The slope of the log-posterior at some strengths, and the inverse of its curvature.
struct Slope {
    Vector gradient;
    Matrix covariance;
};

Slope slopeAt(const Vector& strengths, const CrossTable& table) {
    const int players = table.players();
    Vector gradient(players);
    Matrix curvature(players, Vector(players));
    for (int player = 0; player < players; ++player) {
        gradient[player] = -strengths[player] / priorVariance;
        curvature[player][player] = 1 / priorVariance;
        for (int rival = 0; rival < players; ++rival) {
            const Tally tally = table.between(player, rival);
            const double expected = 1 / (1 + std::exp(strengths[rival] - strengths[player]));
            const double information = tally.games() * expected * (1 - expected);
            gradient[player] += tally.points() - tally.games() * expected;
            curvature[player][player] += information;
            curvature[player][rival] -= information;
        }
    }
    return {gradient, inverted(curvature)};
}

} // namespace

QList<Placing> placings(const CrossTable& table) {
    const int players = table.players();
    Vector strengths(players);
    Slope slope = slopeAt(strengths, table);
    constexpr int mostSteps = 100;
    double moved = 1;
    for (int step = 0; step < mostSteps && moved > 1e-9; ++step) {
        moved = 0;
        for (int player = 0; player < players; ++player) {
            const Vector& row = slope.covariance.at(player);
            const double change =
                std::inner_product(row.begin(), row.end(), slope.gradient.cbegin(), 0.0);
            strengths[player] += change;
            moved += std::abs(change);
        }
        slope = slopeAt(strengths, table);
    }

    QList<Placing> result;
    for (int player = 0; player < players; ++player) {
        // Games say nothing about the field's average, so its share of the doubt is left out.
        const double variance = slope.covariance[player][player] - priorVariance / players;
        result.append(
            {player, Rating::first + eloPerLogOdds * strengths[player],
             deviationsFor95Percent * eloPerLogOdds * std::sqrt(std::max(variance, 0.0))});
    }
    std::ranges::sort(result, {}, [](const Placing& placing) {
        return std::pair(-std::round(placing.elo), placing.player);
    });
    return result;
}

} // namespace quartet::duel
