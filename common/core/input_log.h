#pragma once

#include "common/core/input.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace quartet {

/// Every input of a game, one a step.
///
/// As text it is a list of words such as `3,-2*40`: the change of each channel since the word
/// before, and how many steps the result lasts. Text for later steps can simply be appended.
class InputLog {
public:
    static constexpr int maxSteps = 10'000'000;

    /// Throws InvalidData for malformed text, or for more than maxSteps.
    static InputLog fromText(std::string_view text);

    void append(const Input& input, int steps = 1);
    int steps() const { return steps_; }

    /// The text of all steps from `firstStep` on.
    std::string toText(int firstStep = 0) const;

    /// Identifies the first `steps` inputs, to tell whether one log continues another.
    std::uint64_t digest(int steps) const;

    /// Visits the inputs of the steps from `first` up to, but not including, `end`.
    template <typename Visit>
    void forEachStep(Visit visit, int first = 0, int end = maxSteps) const {
        int start = 0;
        for (auto run = runs_.begin(); run != runs_.end() && start < end; ++run) {
            const int stop = std::min(start + run->steps, end);
            for (int step = std::max(start, first); step < stop; ++step) {
                visit(run->input);
            }
            start += run->steps;
        }
    }

    bool operator==(const InputLog&) const = default;

private:
    struct Run {
        Input input;
        int steps = 0;

        bool operator==(const Run&) const = default;
    };

    std::vector<Run> runs_;
    int steps_ = 0;
};

} // namespace quartet
