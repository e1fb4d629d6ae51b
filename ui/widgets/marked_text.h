#pragma once

#include "core/fields/differences.h"
#include "ui/theme/theme.h"

#include <string_view>
#include <vector>

class QPainter;
class QTextCharFormat;

namespace onefold::ui {

/// Highlighted and underlined, so that colour is not the only sign.
QTextCharFormat markFormat();

/// Draws one line of plain text in the painter's pen and font, elided to `rect`.
void paintMarkedText(QPainter& painter, const QRect& rect, std::string_view text, const std::vector<ByteRange>& marks,
                     Qt::Alignment alignment = Qt::AlignLeft);

/// The start of `text` as paintMarkedText shows it, with line breaks as ↵.
QString oneLine(std::string_view text);

} // namespace onefold::ui
