#pragma once

#include "common/core/invalid_data.h"

#include <QCoreApplication>

namespace quartet {

/// The error's message in the player's language.
inline QString causeOf(const InvalidData& error) {
    return QString::fromStdString(error.wordedBy([](Phrase phrase) {
        return QCoreApplication::translate(phrase.context, phrase.text).toStdString();
    }));
}

} // namespace quartet
