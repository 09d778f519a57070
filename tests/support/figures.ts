import assert from "node:assert/strict";
import { eventually } from "./browser.ts";

/** Presses a player button: first, back, play, pause, forward or last. */
export const press = (figure, action) => figure.locator(`[data-action=${action}]`).click();
export const stepOf = async (figure) => +await figure.locator(".player").getAttribute("data-step");
export const sentenceOf = (figure) => figure.locator(".sentence").innerText();
export const resultOf = (figure) => figure.getByTestId("maze-result").getAttribute("data-steps");
export const feedbackOf = (exercise) => exercise.locator(".feedback").getAttribute("data-kind");

/** The middle of a cell of the figure's first maze, in page pixels. */
export async function cellPoint(figure, [row, column]) {
  const board = figure.locator(".maze-board").first();
  await board.scrollIntoViewIfNeeded();
  return board.locator(".floor").evaluate((floor, [row, column]) => {
    const { x, y, width } = floor.getBoundingClientRect();
    const side = width / floor.getAttribute("width");
    return [x + (column + 0.5) * side, y + (row + 0.5) * side];
  }, [row, column]);
}

export async function clickCell(figure, cell) {
  await figure.page().mouse.click(...await cellPoint(figure, cell));
}

/** One jump from cell to cell, as in a fast drag. */
export async function dragCells(figure, from, to) {
  const { mouse } = figure.page();
  await mouse.move(...await cellPoint(figure, from));
  await mouse.down();
  await mouse.move(...await cellPoint(figure, to));
  await mouse.up();
}

/** Tries every option by keyboard: each has its own reply, and only `right` is right. */
export async function workChoice(exercise, right) {
  const replies = new Set();
  const options = await exercise.locator(".options button").all();
  for (const [place, option] of options.entries()) {
    await option.press("Enter");
    await eventually(() => option.getAttribute("aria-pressed"), "true");
    assert.equal(await feedbackOf(exercise), place === right ? "right" : "wrong");
    replies.add(await exercise.locator(".feedback").innerText());
  }
  assert.equal(replies.size, options.length);
  await eventually(() => exercise.getAttribute("data-solved"), "true");
}

/** Picks one item too early, then all in `order`, given as places on the page. */
export async function workOrder(exercise, order) {
  const items = exercise.locator(".options button");
  await items.nth(order.at(-1)).press("Enter");
  await eventually(() => feedbackOf(exercise), "wrong");
  for (const place of order) await items.nth(place).press("Enter");
  await eventually(() => exercise.getAttribute("data-solved"), "true");
}

export async function openShare(figure) {
  await press(figure, "share");
  const dialog = figure.page().locator("dialog.share[open]");
  await dialog.waitFor();
  return dialog;
}
