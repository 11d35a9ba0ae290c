//! Parses the SVG of a page's figure into a tree of elements.

use crate::support::find_between;

#[derive(Default)]
pub struct Element {
    pub tag: String,
    pub attributes: String,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn get_attribute(&self, name: &str) -> Option<&str> {
        self.attributes.split_once(&format!(" {name}=\""))?.1.split('"').next()
    }

    pub fn get_number(&self, name: &str) -> f64 {
        self.get_attribute(name).unwrap_or_else(|| panic!("<{}> has no `{name}`", self.tag)).parse().unwrap()
    }

    /// The descendants that match `selector`, which is `tag` or `.class`, in document order.
    pub fn find_all(&self, selector: &str) -> Vec<&Element> {
        let mut matches = Vec::new();
        for child in &self.children {
            let classes = child.get_attribute("class").unwrap_or("");
            let is_match = match selector.strip_prefix('.') {
                Some(class) => classes.split(' ').any(|candidate| candidate == class),
                None => child.tag == selector,
            };
            matches.extend(is_match.then_some(child));
            matches.extend(child.find_all(selector));
        }
        matches
    }

    #[track_caller]
    pub fn find_first(&self, selector: &str) -> &Element {
        self.find_all(selector).first().expect(selector)
    }

    /// The group whose tooltip starts with `prefix`.
    #[track_caller]
    pub fn find_by_tooltip(&self, prefix: &str) -> &Element {
        let has_prefix = |child: &Element| child.tag == "title" && child.text.starts_with(prefix);
        self.find_all("g").into_iter().find(|group| group.children.iter().any(has_prefix)).expect(prefix)
    }

    /// The vertices of a `<path>`.
    pub fn parse_vertices(&self) -> Vec<[f64; 2]> {
        parse_numbers(self.get_attribute("d").unwrap().trim_start_matches('M')).as_chunks().0.to_vec()
    }

    pub fn get_center(&self) -> [f64; 2] {
        ["cx", "cy"].map(|name| self.get_number(name))
    }
}

pub fn parse_numbers(text: &str) -> Vec<f64> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

/// Returns the wide and the narrow `<svg>` of the figure `id`.
pub fn parse_figure(html: &str, id: &str) -> Vec<Element> {
    let mut stack = vec![Element::default()];
    for token in find_between(html, &format!("<figure id=\"{id}\">"), "<figcaption>").split('<').skip(1) {
        let (markup, text) = token.split_once('>').unwrap();
        if !markup.starts_with('/') {
            let (tag, attributes) = markup.split_at(markup.find(' ').unwrap_or(markup.len()));
            let text = html_escape::decode_html_entities(text).into();
            stack.push(Element {
                tag: tag.into(),
                attributes: attributes.into(),
                text,
                children: Vec::new(),
            });
        }
        if markup.starts_with('/') || markup.ends_with('/') {
            let element = stack.pop().unwrap();
            stack.last_mut().unwrap().children.push(element);
        }
    }
    let svgs = stack.remove(0).children;
    assert_eq!(svgs.len(), 2, "expected a wide and a narrow SVG in figure `{id}`");
    svgs
}
