import { TextEditor } from "../apps/text-editor.ts";
import { escapeHTML } from "../data/utils.ts";
import type { ChatMessage } from "./chat-message.ts";
import { world } from "./world.ts";

async function contentOf(message: ChatMessage): Promise<string> {
  if (!message.isContentVisible) return "<p>???</p>";
  if (message.isRoll && !message.content.includes("<"))
    return (await Promise.all(message.rolls.map((roll) => roll.render()))).join("");
  return TextEditor.implementation.enrichHTML(message.content);
}

/** The frame around a message, with the class names that systems look for. */
export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const { whisper, isContentVisible, flavor } = message;
  const recipients = whisper.map((id) => world.users.get(id)?.name).join(", ");
  const html = document.createElement("li");
  html.className = ["chat-message message flexcol", whisper.length && "whisper", message.blind && "blind"]
    .filter(Boolean)
    .join(" ");
  html.dataset.messageId = message.id;
  html.innerHTML = `
    <header class="message-header flexrow">
      <h4 class="message-sender">${escapeHTML(isContentVisible ? message.alias : message.author?.name)}</h4>
      <span class="message-metadata">
        <time class="message-timestamp">${new Date(message.timestamp).toLocaleTimeString([], { timeStyle: "short" })}</time>
      </span>
      ${recipients && isContentVisible ? `<span class="whisper-to">To: ${escapeHTML(recipients)}</span>` : ""}
      ${flavor && isContentVisible ? `<span class="flavor-text">${flavor}</span>` : ""}
    </header>
    <div class="message-content">${await contentOf(message)}</div>`;
  return html;
}
