#pragma once

#include "common/storage/store_problem.h"

#include <QCoreApplication>

namespace quartet {

/// What has gone wrong with the stored data, in the player's language.
class ProblemWording {
    Q_DECLARE_TR_FUNCTIONS(quartet::ProblemWording)

public:
    static QString cause(const StoreProblem& problem, const DataFolder& folder);
    /// The cause, and what follows from it.
    static QString notice(const StoreProblem& problem, const DataFolder& folder);

private:
    static QString loss(const Salvage& salvage);
};

} // namespace quartet
