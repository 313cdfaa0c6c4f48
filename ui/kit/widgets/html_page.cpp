#include "ui/kit/widgets/html_page.h"

namespace gridfire::ui::kit {

void HtmlPage::definition(const QString& term, const QString& meaning)
{
    html_ += QString("<p><b>%1.</b> %2</p>").arg(term.toHtmlEscaped(), meaning.toHtmlEscaped());
}

void HtmlPage::table(const QList<QStringList>& rows)
{
    html_ +=
        "<style>th, td { text-align: left; padding: 2px 14px 2px 0 }</style><table style='margin-top: 8px'>";
    for (const QStringList& row : rows) {
        html_ += "<tr>";
        for (const QString& cell : row)
            add(&row == &rows.front() ? "th" : "td", cell);
        html_ += "</tr>";
    }
    html_ += "</table>";
}

void HtmlPage::add(const QString& tag, const QString& text)
{
    html_ += QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

} // namespace gridfire::ui::kit
