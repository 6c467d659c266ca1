// Files from the user's computer, in the form that the server takes them.

const LONGEST_SIDE = 1800;
// The server hangs up on a message of 4 MB.
const MOST_LETTERS = 3_500_000;

export function chooseFile(accept, then) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept });
  chooser.onchange = () => then(chooser.files[0]);
  chooser.click();
}

// Redraws a picture upright and small enough to send, since a phone's photograph is neither.
export async function shrunk(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.drawImage(image, 0, 0, width, height);
  const data = (type) => canvas.toDataURL(type, 0.85).split(",")[1];
  const png = file.type !== "image/jpeg" && data("image/png");
  if (png && png.length < MOST_LETTERS) return { name: "picture.png", data: png };
  // JPEG would make black of whatever is transparent.
  Object.assign(pen, { globalCompositeOperation: "destination-over", fillStyle: "#fff" }).fillRect(0, 0, width, height);
  return { name: "picture.jpg", data: data("image/jpeg") };
}
