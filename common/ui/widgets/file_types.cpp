#include "common/ui/widgets/file_types.h"

#include <QFileDialog>
#include <QFileIconProvider>
#include <QMimeDatabase>

namespace quartet {
namespace {

QMimeType typeByName(const QFileInfo& file) {
    return QMimeDatabase().mimeTypeForFile(file, QMimeDatabase::MatchExtension);
}

/// A QObject so that the dialog can own it.
class TypesByName : public QObject, public QFileIconProvider {
public:
    using QFileIconProvider::icon;
    using QObject::QObject;

    QIcon icon(const QFileInfo& file) const override {
        return file.isDir() ? QFileIconProvider::icon(file)
                            : QIcon::fromTheme(typeByName(file).iconName(), icon(File));
    }

    QString type(const QFileInfo& file) const override {
        return file.isDir() ? QFileIconProvider::type(file) : typeByName(file).comment();
    }
};

} // namespace

void tellTypesByName(QFileDialog& dialog) {
    dialog.setIconProvider(new TypesByName(&dialog));
}

} // namespace quartet
