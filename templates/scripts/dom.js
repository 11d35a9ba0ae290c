// Helpers for the other scripts. All are concatenated into book.js, in one scope, so these are hoisted.
// The content and navigation of a page work without them.
/* exported selectAll, createElement, enableButton, findClosest, getSiteUrl, getMachineSuffix */

/**
 * @param {string} selector
 * @param {ParentNode} parent
 * @returns {HTMLElement[]}
 */
function selectAll(selector, parent = document) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * Strings in `children` become text nodes, and are never parsed as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * The target of `event`, or its nearest ancestor, that matches `selector`.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function findClosest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Shows the button `bb.NAME`, if the template has it, and sets its click handler.
 * @param {string} name
 * @param {() => void} onclick
 */
function enableButton(name, onclick) {
  const button = document.getElementById(`bb.${name}`);
  if (button) Object.assign(button, { hidden: false, onclick });
}

/**
 * The absolute URL of `path`, which is relative to the root of the site.
 * @param {string} path
 */
function getSiteUrl(path) {
  return new URL(`./${document.documentElement.dataset.root}${path}`, location.href).href;
}

/** What the file names of this page's machine have before their extension. */
function getMachineSuffix() {
  return document.documentElement.dataset.suffix ?? "";
}
