#pragma once

#include "common/core/random.h"

#include <QObject>
#include <QTemporaryDir>

class QFileDialog;
class QUrl;

namespace quartet::testing {

/// Keeps random input inside one temporary folder, which becomes the home, the working directory
/// and the whole PATH. The only program in it is the scripted bot.
class Cage : public QObject {
    Q_OBJECT

public:
    /// Comes before the application, which reads the environment once.
    explicit Cage(std::uint64_t seed);
    ~Cage() override;

    /// Comes after it: takes over links, and every field that holds a path or a command.
    void lock();

    QString dataFolder() const { return folder_.filePath("data"); }
    /// A replay, a level file or rubbish.
    QString anyFile();
    /// File dialogs get no random input, only this.
    QString answerTo(const QFileDialog& dialog);

    bool eventFilter(QObject* watched, QEvent* event) override;

public slots:
    void swallow(const QUrl& /*link*/) {}

private:
    QString anyCommand();

    QTemporaryDir folder_;
    Random random_;
    QStringList files_;
};

template <typename List>
auto oneOf(Random& random, const List& list) {
    return *std::next(list.begin(), random.below(static_cast<int>(list.size())));
}

} // namespace quartet::testing
