#pragma once

#include "common/storage/store.h"

#include <QTimer>

class QSettings;

namespace quartet {

class NoticeBanner;

/// Tells the player when scores or settings cannot be stored, and sees the settings to the disk.
class SaveWatch : public QObject {
public:
    /// The store and the settings must outlive it.
    SaveWatch(Store& store, QSettings& settings, NoticeBanner& banner, QObject* parent);
    ~SaveWatch() override;

    /// Tries again later if it fails.
    void saveSettings();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void tell(const StoreProblem& problem);

    Store& store_;
    QSettings& settings_;
    NoticeBanner& banner_;
    QTimer retry_;
    std::optional<StoreProblem::Kind> lastTold_;
    bool hasToldAboutWriting_ = false;
};

} // namespace quartet
