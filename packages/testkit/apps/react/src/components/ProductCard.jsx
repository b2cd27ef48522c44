import Button from '@mui/material/Button';
import { Card } from './Card.jsx';

export function ProductCard({ product }) {
  return (
    <Card title={product.name}>
      <img src={product.image} alt={product.name} className="h-32 w-full rounded object-cover" />
      <p className="mt-3 text-sm text-slate-600 dark:text-slate-300">{product.blurb}</p>
      <div className="mt-4 flex items-center justify-between">
        <span className="font-bold">${product.price}</span>
        <Button variant="contained" size="small">
          Add to cart
        </Button>
      </div>
    </Card>
  );
}
