#pragma once

#include <QStringList>

namespace gridfire::ui::kit {

/// Lays plain text out as a page for QTextBrowser. Nothing in the text is taken for a tag.
class HtmlPage {
public:
    explicit HtmlPage(const QString& title) { add("h2", title); }

    void heading(const QString& text) { add("h3", text); }
    void paragraph(const QString& text) { add("p", text); }
    /// A paragraph that opens with a term in bold.
    void definition(const QString& term, const QString& meaning);
    /// The first row holds the headings.
    void table(const QList<QStringList>& rows);

    const QString& html() const { return html_; }

private:
    void add(const QString& tag, const QString& text);

    QString html_;
};

} // namespace gridfire::ui::kit
