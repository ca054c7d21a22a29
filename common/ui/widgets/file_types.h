#pragma once

class QFileDialog;

namespace quartet {

/// Makes the dialog tell the files' types by their names. Left to itself it opens each file that
/// it lists, and closing the database's would drop SQLite's locks.
void tellTypesByName(QFileDialog& dialog);

} // namespace quartet
