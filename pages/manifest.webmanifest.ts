const base = import.meta.env.BASE_URL;

export function GET(): Response {
  return Response.json({
    name: 'Reelmath',
    description: 'How slot games count their wins · Comment les machines à sous comptent leurs gains',
    id: base,
    start_url: base,
    scope: base,
    display: 'standalone',
    background_color: '#faf7f0',
    theme_color: '#0a626b',
    icons: [192, 512].map((size) => ({ src: `${base}icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  });
}
