package docx

import (
	"fmt"
	"slices"

	"example.org/llano/internal/document/passage"
)

// Lengths in a drawing count 914,400 to the inch.
const (
	pixel                     = 914_400 / 96
	widestImage, tallestImage = 5_400_000, 8_000_000
)

// drawing returns the markup of a picture in a new file, which it makes fit the page. It notes the image.
func (b *newBody) drawing(picture *passage.Picture) string {
	image := picture.Image
	if !slices.Contains(b.images, image) {
		b.images = append(b.images, image)
	}
	width, height := float64(image.Width)*pixel, float64(image.Height)*pixel
	scale := min(1, widestImage/width, tallestImage/height)
	size := fmt.Sprintf(`cx="%.0f" cy="%.0f"`, width*scale, height*scale)
	b.lastID++
	const drawingML = "http://schemas.openxmlformats.org/drawingml/2006/"
	return fmt.Sprintf(`<w:drawing><wp:inline xmlns:wp="%[1]swordprocessingDrawing"><wp:extent %[2]s/><wp:docPr id="%[3]d" name="%[4]s" descr="%[5]s"/>`+
		`<a:graphic xmlns:a="%[1]smain"><a:graphicData uri="%[1]spicture"><pic:pic xmlns:pic="%[1]spicture">`+
		`<pic:nvPicPr><pic:cNvPr id="0" name="%[4]s"/><pic:cNvPicPr/></pic:nvPicPr>`+
		`<pic:blipFill><a:blip xmlns:r="%[6]s" r:embed="%[4]s"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>`+
		`<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %[2]s/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>`+
		`</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing>`,
		drawingML, size, b.lastID, imageID(slices.Index(b.images, image)), escape(picture.Description), relationshipTypes(namespace))
}

func imageID(index int) string { return fmt.Sprint("image", index+1) }
